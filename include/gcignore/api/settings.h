#pragma once

namespace gcignore {

void register_settings(int type, int module_number);
void unregister_settings(int type, int module_number);

}  // namespace gcignore
