// Tells which parameter is a list of edges or a matrix of them, and states its tree or graph.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

/// The one parameter whose examples and description suit a list of edges, if there is just one.
std::optional<std::size_t> edges_in(const Facts& facts);
/// Whether the page says that an edge leads one way only.
bool has_one_way_edges(const Layout& layout);
/// Whether the parameter's edges form a tree in every example.
bool shows_trees(std::size_t parameter, const Facts& facts);

/// Gives it the nodes' range, where the page does not. The plain bounds must have been gathered.
void bound_nodes(Facts& facts);
/// What the page leaves open is taken from the examples, as assumed. Every range must be closed.
/// False if the page says something of edges that could not be stated.
bool state_graphs(Facts& facts);

}  // namespace judge
