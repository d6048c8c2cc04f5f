// The part of `NodeReading` that is about ranges, lengths and expressions.
#include <algorithm>

#include "inputs/reading.hpp"

namespace judge {
namespace {

Message as_comparison(const Message& name, const Value& least, const Value& most) {
  if (as_written(least) == as_written(most)) return name + " == " + as_written(least);
  return as_written(least) + " <= " + name + " <= " + as_written(most);
}

void narrow_by(Integers& range, Operator op, std::int64_t bound) {
  if (op != Operator::at_most) range.least = std::max(range.least, bound);
  if (op != Operator::at_least) range.most = std::min(range.most, bound);
}

}  // namespace

WaitingExpression& NodeReading::wait_for(const char* key, const std::string& text) {
  const auto& place = layer_of(key).fields;
  try {
    return draft_->waiting.emplace_back(WaitingExpression{
        parse_expression(text), place, key, parameter_, rows_, false, is_assumed(key)});
  } catch (const Error& error) {
    place.refuse(
        key, say("{expression} in {key}: {cause}", preview({text}), quote(key), message_of(error)));
  }
}

void NodeReading::add_end(Span& span, const char* key, Operator op, const std::string& text,
                          bool is_implied) {
  auto& waiting = wait_for(key, text);
  waiting.use = Formula::Use::bound;
  waiting.has_position = is_in_vector_;
  waiting.span = &span;
  waiting.op = op;
  waiting.is_implied = is_implied;
  if (!waiting.expression.names().empty()) return;
  Formula constant;
  try {
    constant.bind(waiting.expression, waiting.use, {});
  } catch (const Error& error) {
    waiting.refuse(message_of(error));
  }
  const List nothing;
  Scope scope(nothing);
  const auto bound = constant.number(scope);
  if (!bound) waiting.refuse(say("it has no value"));
  if (!is_implied) narrow_by(span.fixed, op, *bound);
  narrow_by(span.reach, op, *bound);
  draft_->waiting.pop_back();
}

Site NodeReading::site() {
  return {.id = draft_->model.site_count++,
          .is_outermost = is_outermost(),
          .is_distinct = is_distinct_};
}

Span& NodeReading::span(const SpanForm& form, const Value* stated) {
  auto& span = draft_->model.spans.emplace_back(Span{site(), form.widest, form.widest});
  if (stated == nullptr || stated->as<Foreign>() != nullptr) return span;
  span.is_stated = true;
  span.is_assumed = is_assumed(form.key);
  const auto refuse_it = [&] {
    if (stated == find(form.key)) refuse_value(form.key, form.wanted());
    refuse(form.key, say("{key} has {value}, but must be {wanted}", quote(form.key),
                         preview(*stated), form.wanted()));
  };
  const auto read_end = [&](Value end, Operator op) {
    if (const auto* text = end.as<std::string>()) {
      add_end(span, form.key, op, *text, false);
    } else if (conform(end, {Scalar::int64}, "") || !form.widest.holds(end.get<std::int64_t>())) {
      refuse_it();
    } else {
      narrow_by(span.fixed, op, end.get<std::int64_t>());
    }
  };
  const auto* ends = stated->as<List>();
  if (ends != nullptr ? ends->size() != 2 : !form.may_be_one) refuse_it();
  if (ends != nullptr) {
    read_end(ends->front(), Operator::at_least);
    read_end(ends->back(), Operator::at_most);
  } else {
    read_end(*stated, Operator::equal);
  }
  if (span.fixed.is_empty()) refuse_it();
  span.reach = span.fixed;
  if (!form.name.empty())
    describe(form.key, ends != nullptr ? as_comparison(form.name, ends->front(), ends->back())
                                       : as_comparison(form.name, *stated, *stated));
  return span;
}

Span& NodeReading::number(const char* key, const Value& stated, const LazyMessage& wanted) {
  if (stated.as<List>() != nullptr || stated.as<Foreign>() != nullptr) refuse_value(key, wanted());
  return span({key, "", integers_of(type_.is_integer() ? type_.scalar : Scalar::int32), wanted},
              &stated);
}

Span& NodeReading::range() {
  const Type type{type_.is_integer() ? type_.scalar : Scalar::int64};
  const auto wanted = [type] { return say("[least, most], of the type {type}", spell(type)); };
  return span({"range", name_, integers_of(type.scalar), wanted, false}, find("range"));
}

Span& NodeReading::stated_length(const Value* stated) {
  // A lone name stands for that parameter's value or length.
  const auto& parameters = draft_->model.signature.parameters;
  const auto* text = stated != nullptr ? stated->as<std::string>() : nullptr;
  const auto named =
      text != nullptr ? std::ranges::find(parameters, *text, &Parameter::name) : parameters.end();
  Value measured;
  if (named != parameters.end() && named->type.levels() > 0) {
    measured.data = fmt::format("len({})", named->name);
    stated = &measured;
  }
  const auto wanted = [] {
    return say("a number up to {most}, [least, most], a parameter or an expression",
               with_commas(greatest_length));
  };
  auto& read = span({"lengths", "len(" + name_ + ")", {0, greatest_length}, wanted}, stated);
  read.is_single = level_ == 0 || named != parameters.end() || read.fixed.least == read.fixed.most;
  return read;
}

Span& NodeReading::length(Need need) {
  const bool has_lengths = find("lengths") != nullptr;
  // The nearest object with an entry for this level has the say.
  auto owner = *this;
  const Value* stated = nullptr;
  while (stated == nullptr && !owner.layers_.empty()) {
    const auto& layer = *owner.layers_.back();
    const auto* lengths = layer.fields.find("lengths");
    if (lengths != nullptr && level_ - layer.level < std::ssize(lengths->get<List>())) {
      stated = &lengths->get<List>()[level_ - layer.level];
      owner.entry_ = level_ - layer.level;
    } else {
      owner.layers_.pop_back();
    }
  }
  if (stated == nullptr && has_lengths && need == Need::needed &&
      parameter_ < draft_->model.parameter_count)
    refuse(
        "lengths",
        say_n(
            level_ - layer_of("lengths").level + type_.levels(),
            R"("lengths" must be a list of {count} length, outermost first; it has none for {name})",
            R"("lengths" must be a list of {count} lengths, outermost first; it has none for {name})",
            name_));
  auto& read = (stated != nullptr ? owner : *this).stated_length(stated);
  if (need == Need::only_checked) return read;
  if (need == Need::needed && !read.is_stated) lacks("lengths");
  longest_row_ = read.fixed.most;
  read.quantity = slot();
  read.site.is_count = true;
  read.sets_size = parameter_ < draft_->model.parameter_count;
  return read;
}

void NodeReading::make_single(const Quantity& slot) const {
  for (auto& span : draft_->model.spans) span.is_single |= span.quantity == slot;
}

void NodeReading::imply(Span& span, Operator op, const std::string& expression) {
  add_end(span, kind_, op, expression, true);
}

const Formula& NodeReading::source(const char* key) {
  const auto* text = find(key)->as<std::string>();
  if (text == nullptr)
    refuse_value(key, say(R"(a parameter, or a part of one, as in "terms[i].kind")"));
  auto& waiting = wait_for(key, *text);
  waiting.use = Formula::Use::source;
  waiting.wanted = type_.scalar;
  // The values are gathered once for an input, so they must not depend on the row at hand.
  waiting.rows.clear();
  waiting.formula = &draft_->model.formulas.emplace_back();
  return *waiting.formula;
}

const Alphabet& NodeReading::alphabet() {
  const auto* stated = find("alphabet");
  if (stated != nullptr && stated->as<std::string>() == nullptr)
    refuse_value("alphabet", say("a string of the allowed characters"));
  const Alphabet read(stated != nullptr ? stated->get<std::string>() : "");
  if (read.size() > 0)
    describe("alphabet", say("{name} is made of {alphabet}", subject(), read.brief()));
  // Nodes share equal alphabets, so that a draw can tell which strings may be alike.
  auto& all = draft_->model.alphabets;
  const auto found = std::ranges::find(all, read);
  return found != all.end() ? *found : all.emplace_back(read);
}

}  // namespace judge
