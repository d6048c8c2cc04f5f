#pragma once

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge::report {

/// The first of a problem's unread lines, cut to `width`, and how many more there are. They make a
/// list of at most `most_rows`, in the user's language.
Words unread_rows(const Messages& unread, std::size_t most_rows, std::size_t width);

}  // namespace judge::report
