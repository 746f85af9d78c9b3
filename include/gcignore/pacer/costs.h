// Typical costs, for estimates that are needed before there is anything to measure.
#pragma once

#include "gcignore/pacer/goals.h"

namespace gcignore {

constexpr Seconds kScanPerObject = 50e-9;
constexpr Seconds kReadPerValue = 15e-9;
constexpr Seconds kSearchPerByte = 0.2e-9;
// A search reads what a trace does, without fetching ahead.
constexpr double kSearchPerTrace = 3;
// A root and the few values that it reaches, none of them in a cache: waste that no search can cure.
constexpr Seconds kScanPerRoot = 400e-9;

// A try that fails makes the next wait longer, up to this many times: a 3% tax on what it might have saved.
constexpr double kMostPatience = 32;

// With USE_ZEND_ALLOC=0 the heap is part of the resident size.
inline Seconds price_of_reading_all(const Reading& reading) {
    const size_t heap = reading.memory() > 0 ? reading.memory() : reading.usage[kResident].used;
    return kSearchPerByte * static_cast<double>(heap);
}

}  // namespace gcignore
