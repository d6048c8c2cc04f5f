#pragma once

#include <string>

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

/// Keeps the start and the end of what was printed.
class Prints {
 public:
  void add(std::string_view piece) {
    size_ += piece.size();
    const auto first = piece.substr(0, half - head_.size());
    head_ += first;
    tail_ += piece.substr(first.size());
    if (tail_.size() > half) tail_.erase(0, tail_.size() - half);
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] Message text() const {
    const auto lost = size_ - head_.size() - tail_.size();
    if (lost == 0) return head_ + tail_;
    return head_ + "\n[" + say_n(lost, "{count} byte left out", "{count} bytes left out") + "]\n" +
           tail_;
  }

 private:
  static constexpr std::size_t half = 8 << 10;
  std::string head_;
  std::string tail_;
  std::size_t size_ = 0;
};

}  // namespace judge
