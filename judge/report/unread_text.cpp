#include "report/unread_text.hpp"

#include <algorithm>

namespace judge::report {

Words unread_rows(const Messages& unread, std::size_t most_rows, std::size_t width) {
  const auto shown = unread.size() <= most_rows ? unread.size() : most_rows - 1;
  // A short list has room for lines that wrap. A word that moves down wastes some of it.
  const auto rows_each = most_rows / std::max<std::size_t>(unread.size(), 1);
  const auto room = rows_each > 1 ? rows_each * width * 7 / 8 : width;
  Words rows;
  for (std::size_t i = 0; i < shown; ++i)
    rows.push_back(clip("- " + printable(unread[i].shown()), room));
  if (shown < unread.size()) {
    rows.push_back(
        say(R"({count} more are under "unread" in cases/problem.json.)", unread.size() - shown)
            .shown());
  }
  return rows;
}

}  // namespace judge::report
