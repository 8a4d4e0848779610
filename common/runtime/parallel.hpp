// One piece of work on several threads at once.
#pragma once

#include <functional>

namespace cubestar {

/// Calls `work` on `threads` threads, of which the caller is one (so at least once), waits for all
/// and then rethrows the first exception. The calls must share out the work among themselves and
/// not wait for one another to start: a thread that the system refuses is a SystemError, thrown
/// after the others have ended.
void runOnThreads(unsigned threads, const std::function<void()>& work);

}  // namespace cubestar
