// Rows of one length, with cells that are given, counted or joined by a path: `grid`.
#include <algorithm>
#include <charconv>

#include "inputs/drawing.hpp"
#include "inputs/nodes/choices.hpp"
#include "inputs/nodes/maze.hpp"

namespace judge {
namespace {

/// What a grid's cells may be. Each has a number, from 0.
class CellKinds {
 public:
  /// `rows` reads the grid's rows.
  explicit CellKinds(NodeReading& rows) : is_letter_(rows.type().depth == 0) {
    if (is_letter_) {
      const auto& alphabet = rows.alphabet();
      for (std::int64_t i = 0; i < alphabet.size(); ++i) listed_.push_back({alphabet[i]});
    } else {
      auto cells = rows.items();
      listed_ = Choosing(cells).values();
      if (listed_.empty() && cells.type().is_integer() &&
          !cells
               .list("range", cells.type().scalar,
                     [] { return say("two plain numbers, in a grid"); })
               .empty())
        range_ = cells.range().fixed;
    }
    for (const auto& cell : listed_) numbers_.add(cell);
    if (count() == 0 || count() > INT32_MAX || numbers_.size() != listed_.size())
      rows.refuse(
          "grid",
          say(R"(a grid needs its cells, each once: an "alphabet", "choices", or a "range" of plain numbers)"));
  }

  [[nodiscard]] bool is_letter() const { return is_letter_; }
  [[nodiscard]] std::int64_t count() const {
    return listed_.empty() ? width_of(range_) : std::ssize(listed_);
  }
  [[nodiscard]] Value value(std::int64_t kind) const {
    return listed_.empty() ? Value{range_.least + kind} : listed_[kind];
  }
  /// -1 if it is none of them.
  [[nodiscard]] std::int64_t kind_of(const Value& cell) const {
    if (cell.data.index() != value(0).data.index()) return -1;
    if (listed_.empty())
      return range_.holds(cell.get<std::int64_t>()) ? cell.get<std::int64_t>() - range_.least : -1;
    const auto found = numbers_.find(cell);
    return found ? static_cast<std::int64_t>(*found) : -1;
  }

 private:
  bool is_letter_;
  List listed_;
  ValueSet numbers_;
  Integers range_{1, 0};
};

class GridNode : public Node {
 public:
  GridNode(NodeReading& reading, NodeReading& options, NodeReading& rows)
      : Node(reading), kinds_(rows), site_(reading.site()), is_square_(options.flag("square")) {
    auto& height = reading.length();
    auto& width = rows.length(is_square_ ? NodeReading::Need::optional : NodeReading::Need::needed);
    set_length(height);
    width_ = &width;
    width.is_single = reading.is_outermost();
    reading.flag("rectangular");
    assumes_cells_ = reading.is_assumed("alphabet") || reading.is_assumed("choices") ||
                     reading.is_assumed("range");
    if (is_square_) {
      height.reach = width.reach = height.reach.within(width.reach);
      if (width.is_single)
        reading.imply(width, Operator::equal, fmt::format("len({})", reading.name().english()));
    }
    reading.describe("grid", is_square_ ? say("{name} is a square grid", reading.name())
                                        : say("{name} is a grid", reading.name()));
    if (const auto* wall = options.find("wall")) {
      wall_ = stated_kind(options, "wall", *wall);
      reading.offer_shapes(maze_shapes);
    }
    read_counts(options);
    read_fixed(options);
    read_path(options);
    while (filler_ < kinds_.count() && (filler_ == wall_ || count_of(filler_) != nullptr))
      ++filler_;
    if (filler_ == kinds_.count()) filler_ = wall_ == 0 && kinds_.count() > 1 ? 1 : 0;
    reading.outline().has_free_items = true;
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    return length()->at_size(size) * width_->at_size(size) * (kinds_.is_letter() ? letter : 1);
  }

 private:
  struct Count {
    std::int64_t kind;
    const Span* times;
  };
  /// A row and a column, or else the one cell of a kind.
  struct Place {
    const Span* row = nullptr;
    const Span* column = nullptr;
    std::int64_t kind = -1;
  };
  struct Board {
    GridSize size;
    std::vector<std::int32_t> cells;
  };

  std::int64_t stated_kind(const NodeReading& options, const char* key, const Value& cell) const {
    const auto kind = kinds_.kind_of(cell);
    if (kind < 0)
      options.refuse(
          key, say("{cell} in {key} is not one of the grid's cells", preview(cell), quote(key)));
    return kind;
  }

  [[nodiscard]] std::string name_of(std::int64_t kind) const { return preview(kinds_.value(kind)); }

  [[nodiscard]] const Span* count_of(std::int64_t kind) const {
    const auto found = std::ranges::find(counts_, kind, &Count::kind);
    return found != counts_.end() ? found->times : nullptr;
  }

  void read_counts(NodeReading& options) {
    const auto* stated = options.find("counts");
    if (stated == nullptr) return;
    const auto wanted = [] {
      return say(R"(a number or [least, most] for each cell, as in {{"S": 1}})");
    };
    if (stated->as<Object>() == nullptr || stated->get<Object>().size() > NodeReading::most_parts)
      options.refuse_value("counts", wanted());
    for (const auto& [key, line, times] : stated->get<Object>()) {
      Value cell{key};
      if (std::int64_t number = 0; type().is_integer()) {
        std::from_chars(std::to_address(key.begin()), std::to_address(key.end()), number);
        if (std::to_string(number) == key) cell.data = number;
      }
      const auto kind = stated_kind(options, "counts", cell);
      const auto name = "count(" + options.name() + ", " + name_of(kind) + ")";
      counts_.push_back({kind, &options.span({"counts", name, {0, INT32_MAX}, wanted}, &times)});
    }
  }

  void read_fixed(NodeReading& options) {
    if (options.find("fixed") == nullptr) return;
    const auto wanted = [] {
      return say("a list of [row, column, cell], as in [[0, 0, 1], [-1, -1, 1]]");
    };
    for (const auto& stated : options.one_or_more("fixed")) {
      const auto* parts = stated.as<List>();
      if (parts == nullptr || parts->size() != 3) options.refuse_value("fixed", wanted());
      fixed_.push_back({&options.number("fixed", (*parts)[0], wanted),
                        &options.number("fixed", (*parts)[1], wanted),
                        stated_kind(options, "fixed", (*parts)[2])});
      options.describe(
          "fixed",
          options.name() + fmt::format("[{}][{}] == {}", as_written((*parts)[0]),
                                       as_written((*parts)[1]), name_of(fixed_.back().kind)));
    }
  }

  void read_path(NodeReading& options) {
    if (options.find("path") == nullptr) return;
    const auto wanted = [] {
      return say(R"(two places, each [row, column] or a cell that "counts" has once)");
    };
    if (wall_ < 0) options.refuse("path", say(R"("path" needs "wall")"));
    const auto places = options.one_or_more("path");
    if (places.size() < 2) options.refuse_value("path", wanted());
    Messages names;
    for (const auto& stated : places) {
      names.emplace_back(preview(stated));
      const auto* parts = stated.as<List>();
      if (parts != nullptr && parts->size() == 2) {
        path_.push_back({&options.number("path", (*parts)[0], wanted),
                         &options.number("path", (*parts)[1], wanted)});
        continue;
      }
      const auto* times = count_of(kinds_.kind_of(stated));
      if (times == nullptr || times->fixed != Integers{1, 1})
        options.refuse_value("path", wanted());
      path_.push_back({.kind = kinds_.kind_of(stated)});
    }
    options.describe("path", say("in {name}, a path that meets no {wall} joins {places}",
                                 options.name(), name_of(wall_), each_of(names)));
  }

  /// -1 if it lies outside.
  static std::int64_t cell_at(const Place& place, const Board& board, Scope& scope) {
    if (place.row == nullptr) {
      const auto found = std::ranges::find(board.cells, place.kind);
      return found != board.cells.end() ? found - board.cells.begin() : -1;
    }
    const auto along = [&](const Span& span, std::int64_t count) {
      const auto at = span.value(scope).value_or(count);
      return Integers{-count, count - 1}.holds(at) ? (at + count) % count : -1;
    };
    const auto row = along(*place.row, board.size.rows);
    const auto column = along(*place.column, board.size.columns);
    return row < 0 || column < 0 ? -1 : (row * board.size.columns) + column;
  }

  [[nodiscard]] Cause read_cells(const List& row, Scope& scope, Board& board) const {
    for (Scope::Part cell(scope); cell.index < std::ssize(row); ++cell.index) {
      board.cells.push_back(static_cast<std::int32_t>(kinds_.kind_of(row[cell.index])));
      if (board.cells.back() < 0 && (scope.heeds_assumptions || !assumes_cells_))
        return scope.cause([&] {
          return say("{name} is {value}, which is not one of its cells", scope.name(),
                     preview(row[cell.index]));
        });
    }
    return std::nullopt;
  }

  [[nodiscard]] Cause read_board(const List& rows, Scope& scope, Board& board) const {
    for (std::int64_t i = 0; i < std::ssize(rows); ++i) {
      const Scope::Part in_row(scope, i);
      List letters;
      if (kinds_.is_letter()) {
        for (auto& letter : characters(rows[i].get<std::string>()))
          letters.push_back({std::move(letter)});
      }
      const auto& row = kinds_.is_letter() ? letters : rows[i].get<List>();
      if (i == 0) board.size = {std::ssize(rows), is_square_ ? std::ssize(rows) : std::ssize(row)};
      if (auto cause = width_->check_length(std::ssize(row), scope)) return cause;
      if (std::ssize(row) != board.size.columns)
        return scope.wrong_length(std::ssize(row), board.size.columns);
      if (auto cause = read_cells(row, scope, board)) return cause;
    }
    return std::nullopt;
  }

  [[nodiscard]] Cause check_board(const Board& board, Scope& scope) const {
    const auto place_of = [&](std::int64_t cell) {
      const auto columns = std::max<std::int64_t>(board.size.columns, 1);
      return fmt::format("[{}][{}]", cell / columns, cell % columns);
    };
    for (const auto& count : counts_) {
      const auto found = std::ranges::count(board.cells, count.kind);
      if (const auto allowed = count.times->allowed(scope); !allowed.holds(found))
        return scope.cause([&] {
          return say("{name} has {found} of {cell}, but must have {range}", scope.name(), found,
                     name_of(count.kind), spell_range(allowed));
        });
    }
    for (const auto& place : fixed_) {
      const auto cell = cell_at(place, board, scope);
      if (cell < 0)
        return scope.cause(
            [&] { return say("{name} is too small for its fixed cells", scope.name()); });
      if (board.cells[cell] != place.kind)
        return scope.cause([&] {
          return say("{name} must be {cell}", scope.name() + place_of(cell), name_of(place.kind));
        });
    }
    for (std::size_t i = 1; i < path_.size(); ++i) {
      const auto start = cell_at(path_[i - 1], board, scope);
      const auto goal = cell_at(path_[i], board, scope);
      if (start < 0 || goal < 0)
        return scope.cause([&] { return say("{name} is too small for its path", scope.name()); });
      if (!walls_between(start, goal, board.size, [&](std::int64_t cell) {
            return board.cells[cell] == wall_ ? Passage::solid : Passage::open;
          }))
        return scope.cause([&] {
          return say("{name} has no path from {from} to {to}", scope.name(), place_of(start),
                     place_of(goal));
        });
    }
    return std::nullopt;
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    Board board{};
    if (auto cause = read_board(value.get<List>(), scope, board)) return cause;
    return check_board(board, scope);
  }

  /// Every cell by itself. One that is counted exactly is placed later.
  void scatter(Drawing& drawing, Spot spot, std::string_view shape, Board& board) const {
    auto& picker = *drawing.picker;
    auto& random = picker.random();
    const auto is_wall = maze_walls(shape, board.size, random);
    // With walls on half the cells, hardly any two are joined.
    const auto thinning = wall_ >= 0 && picker.shuffles() ? random.below(4) : 0;
    const auto fresh = [&](std::int64_t cell, Spot at) {
      if (is_wall[cell]) return wall_;
      const auto kind = picker.option(site_, kinds_.count(), at);
      const auto* times = count_of(kind);
      if (times != nullptr && (times->fixed.most <= 1 || times->fixed.least == times->fixed.most))
        return filler_;
      return kind == wall_ && (!shape.empty() || random.below(4) < thinning) ? filler_ : kind;
    };
    const Tape::Group rows(drawing.tape);
    for (std::int64_t i = 0; i < board.size.rows; ++i) {
      const Tape::Group row(drawing.tape);
      for (std::int64_t j = 0; j < board.size.columns; ++j) {
        const auto kind = drawing.tape.pick(0, kinds_.count() - 1, [&] {
          return fresh(std::ssize(board.cells), spot.inner(i).inner(j));
        });
        board.cells.push_back(static_cast<std::int32_t>(kind));
      }
    }
  }

  /// Removes the cells of a kind that are too many, and places those that are missing.
  void meet_count(Drawing& drawing, const Count& count, bool shuffles, Board& board,
                  std::vector<bool>& is_final) const {
    const auto allowed = drawing.range_of(*count.times);
    const auto cells = board.size.cells();
    auto found = std::ranges::count(board.cells, count.kind);
    for (std::int64_t cell = 0; cell < cells; ++cell) {
      if (board.cells[cell] != count.kind || is_final[cell]) continue;
      is_final[cell] = found <= allowed.most;
      if (is_final[cell]) continue;
      board.cells[cell] = static_cast<std::int32_t>(filler_);
      --found;
    }
    const Tape::Group each(drawing.tape);
    // Without luck, the counted kinds begin at opposite corners.
    const bool is_far = (&count - counts_.data()) % 2 == 1;
    std::int64_t first_free = 0;
    for (; found < allowed.least; ++found) {
      while (first_free < cells && is_final[first_free]) ++first_free;
      if (first_free == cells) return;
      const auto along = [&](std::int64_t extent) {
        return drawing.tape.pick(0, extent - 1, [&]() -> std::int64_t {
          if (shuffles) return drawing.picker->random().between(0, extent - 1);
          return is_far ? extent - 1 : 0;
        });
      };
      const auto row = along(board.size.rows);
      auto cell = (row * board.size.columns) + along(board.size.columns);
      if (is_final[cell]) cell = first_free;
      board.cells[cell] = static_cast<std::int32_t>(count.kind);
      is_final[cell] = true;
    }
  }

  void fill(Drawing& drawing, Spot spot, Board& board) const {
    const auto shape = wall_ >= 0 ? drawing.picker->shape(maze_shapes) : "";
    scatter(drawing, spot, shape, board);
    std::vector<bool> is_final(board.cells.size());
    for (const auto& place : fixed_) {
      const auto cell = cell_at(place, board, drawing.scope);
      if (cell < 0) return;
      board.cells[cell] = static_cast<std::int32_t>(place.kind);
      is_final[cell] = true;
    }
    const bool shuffles = drawing.picker->shuffles();
    for (const auto& count : counts_) meet_count(drawing, count, shuffles, board, is_final);
    for (std::size_t i = 1; i < path_.size(); ++i) {
      const auto start = cell_at(path_[i - 1], board, drawing.scope);
      const auto goal = cell_at(path_[i], board, drawing.scope);
      if (start < 0 || goal < 0) return;
      const auto walls = walls_between(start, goal, board.size, [&](std::int64_t cell) {
        if (board.cells[cell] != wall_) return Passage::open;
        return is_final[cell] ? Passage::solid : Passage::wall;
      });
      for (const auto cell : walls.value_or(std::vector<std::int64_t>()))
        board.cells[cell] = static_cast<std::int32_t>(filler_);
    }
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto height = drawing.length(*length());
    const auto widths = is_square_ ? Integers{height, height} : Integers{0, greatest_length};
    Board board{{height, drawing.length(*width_, widths)}};
    drawing.count_values(board.size.cells() / (kinds_.is_letter() ? 8 : 1));
    if (board.size.cells() > 0) fill(drawing, spot, board);
    if (check_board(board, drawing.scope)) drawing.spoil();
    auto& rows = made.data.emplace<List>();
    auto cell = board.cells.begin();
    for (std::int64_t i = 0; i < height; ++i) {
      List row;
      std::string text;
      for (std::int64_t j = 0; j < board.size.columns; ++j, ++cell) {
        if (kinds_.is_letter()) {
          text += kinds_.value(*cell).get<std::string>();
        } else {
          row.push_back(kinds_.value(*cell));
        }
      }
      rows.push_back(kinds_.is_letter() ? Value{std::move(text)} : Value{std::move(row)});
    }
  }

  CellKinds kinds_;
  Site site_;
  bool is_square_;
  bool assumes_cells_ = false;
  const Span* width_ = nullptr;
  std::int64_t wall_ = -1;
  std::int64_t filler_ = 0;  ///< A kind that is neither the wall nor counted, if there is one.
  std::vector<Count> counts_;
  std::vector<Place> fixed_;
  std::vector<Place> path_;
};

}  // namespace

NodePointer read_grid_node(NodeReading& reading) {
  const auto type = reading.type();
  const bool is_text = type.scalar == Scalar::string;
  // In vectors of strings, the cells are words if `choices` lists them, and letters otherwise.
  const int depth = is_text && (type.depth == 1 || reading.find("choices") == nullptr) ? 1 : 2;
  if (!(is_text || type.is_integer()) || type.depth != depth || !reading.is_kind("grid"))
    return nullptr;
  auto options = reading.options("grid");
  auto rows = reading.items();
  auto grid = std::make_unique<GridNode>(reading, options, rows);
  options.finish();
  return grid;
}

}  // namespace judge
