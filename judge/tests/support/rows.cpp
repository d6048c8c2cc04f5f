#include "tests/support/rows.hpp"

#include <span>

#include "os/files.hpp"

namespace judge::tests {
namespace {

std::string with_bytes(std::string text) {
  for (auto at = text.find("{{"); at < text.size(); at = text.find("{{", at + 1)) {
    if (text.find_first_not_of("0123456789ABCDEF", at + 2) == at + 4 &&
        text.substr(at + 4, 2) == "}}")
      text.replace(at, 6, 1, static_cast<char>(std::stoi(text.substr(at + 2, 2), nullptr, 16)));
  }
  return text;
}

Row parse_row(const Language& language, std::string_view text) {
  const auto head_end = text.find("\n---\n");
  const auto head = split(text.substr(0, head_end), '\n');
  Row row{&language,
          std::string(head.front()),
          {},
          with_bytes(std::string(trim(text.substr(head_end + 5))))};
  for (const auto line : std::span(head).subspan(1))
    row.fields.emplace(line.substr(0, line.find(": ")), line.substr(line.find(": ") + 2));
  return row;
}

}  // namespace

Words Row::all(const std::string& key) const {
  Words values;
  for (auto [at, end] = fields.equal_range(key); at != end; ++at) values.push_back(at->second);
  return values;
}

std::string Row::field(const std::string& key, const std::string& otherwise) const {
  return fields.contains(key) ? all(key).front() : otherwise;
}

std::ostream& operator<<(std::ostream& stream, const Row& row) { return stream << row.name; }

std::vector<Row> rows_of(const std::string& kind, const std::string& name) {
  std::vector<Row> rows;
  for (const auto& language : languages()) {
    const auto file =
        Path(SOURCE_ROOT) / "judge/languages" / language.folder / "tests" / (kind + ".txt");
    const auto text = '\n' + os::read_file(file, 1);
    for (auto at = text.find("\n=== "); at < text.size();) {
      const auto end = text.find("\n=== ", at + 1);
      auto row = parse_row(language, std::string_view(text).substr(at + 5, end - at - 5));
      if (name.empty() || row.name == name) rows.push_back(std::move(row));
      at = end;
    }
  }
  return rows;
}

}  // namespace judge::tests
