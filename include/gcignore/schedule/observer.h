#pragma once

#include "gcignore/schedule/pause.h"

namespace gcignore {

enum class State : uint8_t {
    Off,
    // Automatic mode has its clocks running, and has frozen nothing.
    Watching,
    Engaged,
};

// Is told what the scheduler does. None of it may run PHP code.
class Observer {
public:
    virtual void paused(const Pause& pause) = 0;
    virtual void state_changed(State state, const char* reason) = 0;

    // Outside automatic mode: whether to read the heap before the next collection, while its roots are there.
    // Asked anywhere. If so, sample() follows at a safe point.
    virtual bool wants_sample() = 0;
    virtual void sample() = 0;

    // Asked at each poll and overflow. If so, use_time() follows if that is a safe point.
    virtual bool wants_time() = 0;
    virtual void use_time() = 0;

protected:
    ~Observer() = default;
};

}  // namespace gcignore
