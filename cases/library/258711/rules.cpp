// One vertex points once at each of two or more separate doughnuts, bars and eights.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace {

using Edges = vector<vector<int>>;

constexpr int most_vertices = 1000000;

struct Vertex {
  int in = 0;  // edges, apart from those of the new vertex
  int out = 0;
  array<int, 2> from{};
  array<int, 2> to{};
  bool seen = false;
};

/// Numbers the vertices from 0 without gaps, and returns how many there are.
int renumber(Edges& edges) {
  vector<pair<int, int*>> ends;
  for (auto& edge : edges) {
    for (int& end : edge) ends.emplace_back(end, &end);
  }
  ranges::sort(ends, {}, &pair<int, int*>::first);
  int count = 0;
  int previous = 0;
  for (const auto& [number, end] : ends) {
    if (exchange(previous, number) != number) ++count;
    *end = count - 1;
  }
  return count;
}

/// A vertex with no edge in and several out, or -1.
int new_vertex(const Edges& edges, int count) {
  vector<int> in(count);
  vector<int> out(count);
  for (const auto& edge : edges) {
    ++out[edge[0]];
    ++in[edge[1]];
  }
  for (int vertex = 0; vertex < count; ++vertex) {
    if (in[vertex] == 0 && out[vertex] >= 2) return vertex;
  }
  return -1;
}

/// Marks and lists the vertices that are joined to `start`, whichever way the edges point.
vector<int> take_graph(vector<Vertex>& vertices, int start) {
  vector<int> graph;
  const auto visit = [&](int vertex) {
    if (!exchange(vertices[vertex].seen, true)) graph.push_back(vertex);
  };
  visit(start);
  for (size_t done = 0; done < graph.size();) {
    const Vertex& vertex = vertices[graph[done++]];
    for (int i = 0; i < vertex.in; ++i) visit(vertex.from[i]);
    for (int i = 0; i < vertex.out; ++i) visit(vertex.to[i]);
  }
  return graph;
}

bool has_known_shape(const vector<Vertex>& vertices, const vector<int>& graph) {
  const auto forks = [&](int vertex) {
    return max(vertices[vertex].in, vertices[vertex].out) == 2;
  };
  const auto balanced = [&](int vertex) { return vertices[vertex].in == vertices[vertex].out; };
  const auto centre = ranges::find_if(graph, forks);
  if (centre == graph.end()) return true;  // a doughnut or a bar
  if (ranges::count_if(graph, forks) > 1 || !ranges::all_of(graph, balanced)) return false;
  size_t ring = 0;
  for (int at = vertices[*centre].to[0]; at != *centre; at = vertices[at].to[0]) ++ring;
  return ring > 0 && graph.size() == 2 * ring + 1;
}

/// Adds a graph on the vertices from `first` on, which takes at most `room` edges with the one that
/// comes from vertex 0. Returns how many vertices it has.
int add_graph(judge::Random& random, Edges& edges, int first, int room) {
  const auto kind = random.below(3);
  const bool eight = kind == 2 && room >= 5;
  const bool doughnut = !eight && kind >= 1 && room >= 2;
  const int ring = (room - 3) / 2;
  const int count = eight ? 2 * ring + 1 : room - static_cast<int>(doughnut);
  const int last = first + count - 1;
  for (int vertex = first; vertex < last; ++vertex) edges.push_back({vertex, vertex + 1});
  if (doughnut) edges.push_back({last, first});
  if (eight) {
    edges.push_back({first + ring, first});
    edges.push_back({last, first + ring});
  }
  edges.push_back({0, static_cast<int>(random.between(first, last))});
  return count;
}

template <class Item>
void mix(judge::Random& random, vector<Item>& items) {
  for (size_t i = 1; i < items.size(); ++i) swap(items[i], items[i - random.below(i + 1)]);
}

}  // namespace

namespace rules {

string validate(Edges edges) {
  vector<Vertex> vertices(renumber(edges));
  const int added = new_vertex(edges, static_cast<int>(vertices.size()));
  if (added < 0) return say("no vertex has two or more edges out and none in");
  vector<int> entries;
  for (const auto& edge : edges) {
    if (edge[0] == added) {
      entries.push_back(edge[1]);
      continue;
    }
    Vertex& tail = vertices[edge[0]];
    Vertex& head = vertices[edge[1]];
    if (tail.out == 2 || head.in == 2) return say("a vertex has too many edges");
    tail.to[tail.out++] = edge[1];
    head.from[head.in++] = edge[0];
  }
  size_t reached = 1;
  for (const int entry : entries) {
    const auto graph = take_graph(vertices, entry);
    if (graph.empty()) return say("the new vertex has two edges to one graph");
    if (!has_known_shape(vertices, graph))
      return say("a graph is not a doughnut, a bar or an eight");
    reached += graph.size();
  }
  return reached == vertices.size() ? "" : say("the new vertex has no edge to one of the graphs");
}

tuple<Edges> generate(judge::Random& random, int size) {
  const int wanted = min(2 * size, most_vertices);
  const int most_room = random.below(2) == 0 ? 8 : wanted;
  Edges edges;
  int count = 1;
  while (ssize(edges) < wanted && count < most_vertices) {
    // The first graph leaves room for a second.
    const int left = min(wanted - max(static_cast<int>(edges.size()), 1), most_vertices - count);
    count += add_graph(random, edges, count, random.between(1, min(left, most_room)));
  }
  // Sometimes a few numbers stay unused.
  vector<int> numbers(min(count + (random.below(3) == 2 ? 5 : 0), most_vertices));
  iota(numbers.begin(), numbers.end(), 1);
  mix(random, numbers);
  for (auto& edge : edges) edge = {numbers[edge[0]], numbers[edge[1]]};
  mix(random, edges);
  return {edges};
}

}  // namespace rules
