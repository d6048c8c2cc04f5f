// Changes to a case file's text, which keep every other byte. The text must be valid, and cases are
// counted from 0.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace judge {

std::string without_cases(std::string_view text, const std::set<std::size_t>& indexes);
/// `values` has JSON for each case that changes. A key that a case lacks is added.
std::string with_member(std::string_view text, const std::string& key,
                        const std::map<std::size_t, std::string>& values);
/// `cases` is their JSON, with commas between them.
std::string with_last_cases(std::string_view text, const std::string& cases);

}  // namespace judge
