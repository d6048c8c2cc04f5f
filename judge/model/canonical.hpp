#pragma once

#include <memory>
#include <mutex>

#include "model/value.hpp"

namespace judge {

/// A `Value` or a `List` that never changes, as a tree and as canonical text. The form that was not
/// given is made when it is first asked for, and copies share both. So a large input goes from its
/// file to the runner as text.
template <class Tree>
class Canonical {
 public:
  using Parser = Tree (*)(std::string_view text);

  Canonical() = default;
  Canonical(Tree tree) : forms_(std::make_shared<Forms>()) { forms_->tree = std::move(tree); }
  /// The text holds no `Foreign`.
  Canonical(std::string text, Parser parser) : forms_(std::make_shared<Forms>()) {
    forms_->text = std::move(text);
    forms_->parser = parser;
  }

  [[nodiscard]] bool began_as_text() const { return forms().parser != nullptr; }

  [[nodiscard]] const std::string& text() const {
    auto& it = forms();
    if (!began_as_text()) std::call_once(it.converted, [&] { it.text = to_text(it.tree); });
    return it.text;
  }

  const Tree& operator*() const {
    auto& it = forms();
    if (began_as_text()) std::call_once(it.converted, [&] { it.tree = it.parser(it.text); });
    return it.tree;
  }
  const Tree* operator->() const { return &**this; }
  operator const Tree&() const { return **this; }

 private:
  struct Forms {
    Tree tree;
    std::string text;
    Parser parser = nullptr;
    std::once_flag converted;
  };

  [[nodiscard]] Forms& forms() const {
    static Forms of_nothing;
    return forms_ ? *forms_ : of_nothing;
  }

  std::shared_ptr<Forms> forms_;
};

}  // namespace judge
