// A model while it is read. An expression may name any parameter, so it waits until all are there.
#pragma once

#include "inputs/model.hpp"
#include "syntax/fields.hpp"

namespace judge {

struct WaitingExpression {
  Expression expression;
  Fields place;
  std::string key;
  std::size_t parameter;
  std::vector<OpenRow> rows;
  bool has_position;
  bool is_assumed;

  Formula::Use use = Formula::Use::condition;
  /// Null for one of a parameter's `relations`, and for the end of a span: those may be plain.
  Formula* formula = nullptr;
  Span* span = nullptr;
  Operator op = Operator::equal;
  bool is_implied = false;
  bool is_nested = false;  ///< It stands in an inner node, where it must name a field.
  Scalar wanted{};         ///< Of a source.

  [[noreturn]] void refuse(const Message& cause) const {
    place.refuse(key, say("{expression} in {key}: {cause}", preview({expression.source}),
                          quote(key), cause));
  }
};

struct ModelDraft {
  InputModel& model;
  std::vector<Statement> statements;
  std::deque<WaitingExpression> waiting;
  std::size_t node_count = 0;
};

/// Binds the expressions, and works out the bounds and the order of drawing.
void finish_model(ModelDraft& draft);

}  // namespace judge
