// Makes a problem from its page.
#pragma once

#include "languages/language.hpp"
#include "model/problem.hpp"

namespace judge {

constexpr std::size_t most_page_mb = 4;
constexpr std::size_t most_examples_mb = 1;

/// A declaration of `solution`, and the language that it is in.
struct Declared {
  Declaration declaration;
  const Language* language = nullptr;
};

/// In whichever language `text` is. Throws `Error` if none can read it and all its types.
Declared parse_declaration(std::string_view text);

struct Imported {
  Problem problem;  ///< Its title is empty if the page has none.
  std::vector<Case> examples;
  const Language* language = nullptr;  ///< Of the code in a saved page's editor.
};

/// What is known of the signature besides the page.
struct Hint {
  std::optional<Declaration> declaration;
  /// The user typed it. Otherwise it is from a solution, which may have renamed the parameters.
  bool is_binding = false;
};

/// From an example table alone, or from nothing if the declaration states every type.
Imported import_table(std::optional<std::string_view> text, const Message& name,
                      const Declaration& declaration);
/// Throws `Error`, with `name` and the cause, if it is no page of a problem that can be judged.
Imported import_page(std::string_view text, const Message& name, Hint hint = {});

}  // namespace judge
