// `verify`, for the terminal.
#pragma once

#include "model/results.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// A bar, the rate and the time left, on one line.
std::string progress_line(const VerifyStatus& status, const Screen& screen);
std::string verify_text(const VerifyResult& result, const Signature& signature,
                        const Screen& screen);
/// What --save did, if anything.
std::string saved_text(const VerifyResult& result, const Screen& screen);

}  // namespace judge::report
