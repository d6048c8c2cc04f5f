// What trees and graphs share: numbered nodes, and the forms in which their edges are written.
#pragma once

#include <array>

#include "inputs/drawing.hpp"
#include "inputs/ordering.hpp"
#include "inputs/reading.hpp"

namespace judge {

/// Its nodes count from 0.
struct Edge {
  std::int64_t from;
  std::int64_t to;

  auto operator<=>(const Edge&) const = default;
};

/// Nodes that are joined into pieces.
class Components {
 public:
  explicit Components(std::int64_t count);

  std::int64_t leader(std::int64_t node);
  /// False if they were in one piece already.
  bool join(std::int64_t one, std::int64_t other);

 private:
  std::vector<std::int32_t> leaders_;
};

inline constexpr std::array<std::string_view, 5> tree_shapes{"chain", "star", "binary tree",
                                                             "caterpillar", "broom"};
/// The parent of `node` in a tree of that shape, whose root is 0. By luck if it has no shape.
std::int64_t parent_in(std::string_view shape, std::int64_t node, std::int64_t count,
                       Random& random);

class LinksNode : public Node {
 public:
  /// `options` are those under `key`, which is "tree" or "graph".
  LinksNode(NodeReading& reading, NodeReading& options, const char* key);

  [[nodiscard]] double weight(std::int64_t size, double letter) const override;

 protected:
  enum class Form : std::uint8_t { edges, matrix, parents };
  struct Nodes {
    std::int64_t first;
    std::int64_t count;
  };
  /// Edges that are being drawn, with the weights of each in turn.
  struct Drawn {
    std::vector<Edge> edges;
    std::vector<std::int64_t> weights;
  };

  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] Span& count_span() const { return *count_; }
  /// The number of nodes plus `offset`, as an expression.
  [[nodiscard]] std::string node_count(int offset) const;
  /// The first node and the last, as they are written.
  [[nodiscard]] const std::array<std::string, 2>& written_ends() const { return ends_; }
  /// "as edges"
  [[nodiscard]] Message form_in_words() const;
  /// Empty if there would be none, or too many.
  [[nodiscard]] std::optional<Nodes> nodes(Scope& scope) const;
  /// For when `nodes` is empty.
  [[nodiscard]] static Cause wrong_node_count(const Scope& scope);
  /// Only the edges and the matrix. A matrix that is not directed gives each edge once.
  [[nodiscard]] Cause read_edges(const List& rows, Nodes all, bool is_directed, Scope& scope,
                                 std::vector<Edge>& edges) const;
  /// Adds the edge, and picks its weights.
  void add_edge(Drawing& drawing, Spot spot, Edge edge, Drawn& drawn) const;
  /// Only the edges and the matrix.
  void write_edges(Drawing& drawing, const Drawn& drawn, Nodes all, bool is_directed, bool shuffles,
                   Value& made) const;

 private:
  void read_weights(NodeReading& reading, NodeReading& options);
  [[nodiscard]] Cause read_rows(const List& rows, Nodes all, Scope& scope,
                                std::vector<Edge>& edges) const;
  [[nodiscard]] Cause read_matrix(const List& rows, Nodes all, bool is_directed, Scope& scope,
                                  std::vector<Edge>& edges) const;
  [[nodiscard]] Cause check_cell(const List& rows, std::int64_t from, std::int64_t to,
                                 bool is_directed, Scope& scope) const;

  Form form_;
  Span* count_;
  std::array<std::string, 2> ends_;
  const Span* first_ = nullptr;
  const Span* last_ = nullptr;
  std::vector<const Span*> weights_;
  std::int64_t diagonal_ = 0;
  Ordering ordering_;
};

}  // namespace judge
