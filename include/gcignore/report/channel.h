// Takes the text of gcignore.log or gcignore.report to where the setting says, for one request.
#pragma once

#include "gcignore/support/destination.h"
#include "gcignore/system/outlet.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

class Channel {
public:
    // `has_warned` outlives the request: a server would repeat the warning for each.
    Channel(const char* setting, const Destination& destination, Allocator& allocator, bool& has_warned)
        : setting_(setting), destination_(destination), allocator_(allocator), has_warned_(has_warned) {}

    // Warns of a wrong path now, and not after a long run.
    void open();
    void close();
    [[nodiscard]] bool is_open() const { return is_open_; }

    // Runs no PHP code. Throws std::bad_alloc.
    std::error_code write(const std::string& text, Outlet::Patience patience);

    // A script's error handler never sees it.
    void warn(std::error_code error);

private:
    std::error_code open_file();
    [[nodiscard]] std::string path() const;

    const char* setting_;
    const Destination& destination_;
    Allocator& allocator_;
    bool& has_warned_;
    bool is_open_ = false;
    // Where a relative path started, with its separator.
    std::string directory_;
    Outlet outlet_;
};

}  // namespace gcignore
