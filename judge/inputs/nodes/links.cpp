#include "inputs/nodes/links.hpp"

#include <algorithm>
#include <numeric>

namespace judge {

Components::Components(std::int64_t count) : leaders_(count) {
  std::iota(leaders_.begin(), leaders_.end(), 0);
}

std::int64_t Components::leader(std::int64_t node) {
  while (leaders_[node] != node) node = leaders_[node] = leaders_[leaders_[node]];
  return node;
}

bool Components::join(std::int64_t one, std::int64_t other) {
  one = leader(one);
  other = leader(other);
  leaders_[std::max(one, other)] = static_cast<std::int32_t>(std::min(one, other));
  return one != other;
}

std::int64_t parent_in(std::string_view shape, std::int64_t node, std::int64_t count,
                       Random& random) {
  if (shape == "chain") return node - 1;
  if (shape == "star") return 0;
  if (shape == "binary tree") return (node - 1) / 2;
  if (shape == "caterpillar") return (node - 1) / 2 * 2;
  if (shape == "broom") return std::min(node - 1, count / 2);
  return random.between(0, node - 1);
}

LinksNode::LinksNode(NodeReading& reading, NodeReading& options, const char* key) : Node(reading) {
  const bool is_tree = key == std::string_view("tree");
  Words forms{"edges", "matrix"};
  if (is_tree) forms.emplace_back("parents");
  form_ = static_cast<Form>(std::max(options.word("as", forms) - 1, 0));
  const bool needs_length = !is_tree && form_ == Form::edges;
  count_ = &reading.length(needs_length ? NodeReading::Need::needed : NodeReading::Need::optional);
  set_length(*count_);
  if (form_ != Form::parents) reading.items().length(NodeReading::Need::only_checked);

  const auto wanted = [] { return say(R"([first, last], as in [1, "n"])"); };
  const auto* stated = options.find("nodes");
  if (stated == nullptr)
    options.refuse("nodes", say(R"("nodes" is missing; add it, as [first, last], as in [1, "n"])"));
  if (stated->as<List>() == nullptr || stated->get<List>().size() != 2)
    options.refuse_value("nodes", wanted());
  const auto& ends = stated->get<List>();
  ends_ = {as_written(ends[0]), as_written(ends[1])};
  first_ = &options.number("nodes", ends[0], wanted);
  auto& last = options.number("nodes", ends[1], wanted);
  last.site.is_count = true;
  last_ = &last;
  if (form_ != Form::edges) reading.imply(*count_, Operator::equal, node_count(0));

  read_weights(reading, options);
  if (const auto* diagonal = form_ == Form::matrix ? options.find("diagonal") : nullptr) {
    if (diagonal->as<std::int64_t>() == nullptr ||
        !integers_of(type().scalar).holds(diagonal->get<std::int64_t>()))
      options.refuse_value("diagonal", say("an integer"));
    diagonal_ = diagonal->get<std::int64_t>();
  }
  if (form_ == Form::edges) ordering_ = Ordering(reading, nullptr);
}

void LinksNode::read_weights(NodeReading& reading, NodeReading& options) {
  const auto* weights = form_ != Form::parents ? options.find("weights") : nullptr;
  const auto ranges = [] {
    return say("a range for each weight, as in [[1, 100]]; a matrix has one");
  };
  if (weights == nullptr) return;
  if (weights->as<List>() == nullptr ||
      weights->get<List>().size() > (form_ == Form::matrix ? 1 : NodeReading::most_parts))
    options.refuse_value("weights", ranges());
  for (const auto& range : weights->get<List>()) {
    const auto column = form_ == Form::matrix ? "j" : std::to_string(weights_.size() + 2);
    weights_.push_back(&options.span({"weights", reading.name() + "[i][" + column + "]",
                                      integers_of(type().scalar), ranges, false},
                                     &range));
    if (!weights_.back()->is_stated) reading.lacks("weights");
  }
}

double LinksNode::weight(std::int64_t size, double /*letter*/) const {
  const auto rows = count_->at_size(size);
  if (form_ == Form::parents) return rows;
  return rows * (form_ == Form::matrix ? rows : static_cast<double>(2 + weights_.size()));
}

std::string LinksNode::node_count(int offset) const {
  return fmt::format("(({}) - ({}) + {})", ends_[1], ends_[0], offset + 1);
}

Message LinksNode::form_in_words() const {
  if (form_ == Form::edges) return say("as edges");
  return form_ == Form::matrix ? say("as a matrix") : say("as each node's parent");
}

Cause LinksNode::wrong_node_count(const Scope& scope) {
  return scope.cause([&] {
    return say("{name} must have from 1 to {most} nodes", scope.name(),
               with_commas(greatest_length));
  });
}

std::optional<LinksNode::Nodes> LinksNode::nodes(Scope& scope) const {
  const auto first = first_->value(scope);
  const auto last = last_->value(scope);
  if (!first || !last || *last < *first || Exact{*last} - *first >= greatest_length)
    return std::nullopt;
  scope.spend((*last - *first) / 8);
  return Nodes{*first, *last - *first + 1};
}

Cause LinksNode::read_rows(const List& rows, Nodes all, Scope& scope,
                           std::vector<Edge>& edges) const {
  const Integers numbers{all.first, all.first + (all.count - 1)};
  for (Scope::Part edge(scope); edge.index < std::ssize(rows); ++edge.index) {
    const auto& row = rows[edge.index].get<List>();
    if (row.size() != 2 + weights_.size())
      return scope.wrong_length(std::ssize(row), 2 + std::ssize(weights_));
    for (Scope::Part column(scope); column.index < std::ssize(row); ++column.index) {
      const auto number = row[column.index].get<std::int64_t>();
      if (column.index >= 2) {
        if (auto cause = weights_[column.index - 2]->check(number, scope)) return cause;
      } else if (!numbers.holds(number)) {
        return scope.cause([&] {
          return say("{name} is {value}, but must be a node, {range}", scope.name(), number,
                     spell_range(numbers));
        });
      }
    }
    edges.push_back(
        {row[0].get<std::int64_t>() - all.first, row[1].get<std::int64_t>() - all.first});
  }
  return ordering_.check(rows, scope);
}

Cause LinksNode::check_cell(const List& rows, std::int64_t from, std::int64_t to, bool is_directed,
                            Scope& scope) const {
  const auto& cell = rows[from].get<List>()[to];
  const auto number = cell.get<std::int64_t>();
  if (from == to)
    return number == diagonal_ ? std::nullopt : scope.outside(cell, {diagonal_, diagonal_});
  if (const auto mirrored = rows[to].get<List>()[from].get<std::int64_t>();
      !is_directed && number != mirrored)
    return scope.cause([&] {
      return say("{name} is {value}, but must be {mirrored}, as [{row}][{column}] is", scope.name(),
                 number, mirrored, to, from);
    });
  if (number == 0) return std::nullopt;
  if (!weights_.empty()) return weights_[0]->check(number, scope);
  if (number == 1) return std::nullopt;
  return scope.cause(
      [&] { return say("{name} is {value}, but must be 0 or 1", scope.name(), number); });
}

Cause LinksNode::read_matrix(const List& rows, Nodes all, bool is_directed, Scope& scope,
                             std::vector<Edge>& edges) const {
  if (std::ssize(rows) != all.count) return scope.wrong_length(std::ssize(rows), all.count);
  for (Scope::Part row(scope); row.index < all.count; ++row.index) {
    if (const auto width = std::ssize(rows[row.index].get<List>()); width != all.count)
      return scope.wrong_length(width, all.count);
  }
  for (std::int64_t from = 0; from < all.count; ++from) {
    const Scope::Part row(scope, from);
    for (std::int64_t to = 0; to < all.count; ++to) {
      const Scope::Part cell(scope, to);
      if (auto cause = check_cell(rows, from, to, is_directed, scope)) return cause;
      if ((is_directed ? from != to : from < to) &&
          rows[from].get<List>()[to].get<std::int64_t>() != 0)
        edges.push_back({from, to});
    }
  }
  return std::nullopt;
}

Cause LinksNode::read_edges(const List& rows, Nodes all, bool is_directed, Scope& scope,
                            std::vector<Edge>& edges) const {
  edges.reserve(rows.size());
  return form_ == Form::matrix ? read_matrix(rows, all, is_directed, scope, edges)
                               : read_rows(rows, all, scope, edges);
}

void LinksNode::add_edge(Drawing& drawing, Spot spot, Edge edge, Drawn& drawn) const {
  for (const auto* weight : weights_) {
    auto range = drawing.range_of(*weight);
    // In a matrix, 0 is no edge.
    if (form_ == Form::matrix && range.least == 0 && range.most > 0) range.least = 1;
    drawn.weights.push_back(
        drawing.integer(weight->site, range, spot.inner(std::ssize(drawn.edges))));
  }
  drawn.edges.push_back(edge);
}

void LinksNode::write_edges(Drawing& drawing, const Drawn& drawn, Nodes all, bool is_directed,
                            bool shuffles, Value& made) const {
  const auto& edges = drawn.edges;
  const auto& weights = drawn.weights;
  auto& rows = made.data.emplace<List>();
  if (form_ == Form::matrix) {
    drawing.count_values(all.count * all.count);
    rows.assign(all.count, {List(all.count, {std::int64_t{0}})});
    const auto cell = [&](std::int64_t from, std::int64_t to) -> auto& {
      return std::get<List>(rows[from].data)[to].data;
    };
    for (std::int64_t i = 0; i < all.count; ++i) cell(i, i) = diagonal_;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const auto [from, to] = edges[i];
      cell(from, to) = weights.empty() ? 1 : weights[i];
      if (!is_directed) cell(to, from) = cell(from, to);
    }
    return;
  }
  rows.reserve(edges.size());
  for (const auto i : drawing.order(std::ssize(edges), shuffles)) {
    auto& row = rows.emplace_back().data.emplace<List>(2 + weights_.size());
    row[0].data = all.first + edges[i].from;
    row[1].data = all.first + edges[i].to;
    for (std::size_t k = 0; k < weights_.size(); ++k)
      row[2 + k].data = weights[(i * weights_.size()) + k];
  }
  ordering_.sort(rows, drawing.scope);
  if (ordering_.is_distinct() && ordering_.check(rows, drawing.scope)) drawing.spoil();
}

}  // namespace judge
