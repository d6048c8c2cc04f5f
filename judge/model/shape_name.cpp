#include "model/shape_name.hpp"

#include <algorithm>

namespace judge {

Message shape_name(const std::string& shape) {
  static const Messages names{
      say("random"),       say("largest values"), say("smallest values"), say("sorted"),
      say("reversed"),     say("all equal"),      say("all different"),   say("alternating"),
      say("palindrome"),   say("one cycle"),      say("chain"),           say("star"),
      say("binary tree"),  say("caterpillar"),    say("broom"),           say("dense"),
      say("open grid"),    say("winding maze"),   say("branching maze"),  say("generated"),
      say("listed early"), say("listed midway"),  say("listed late")};
  const auto name = std::ranges::find(names, shape, &Message::english);
  return name != names.end() ? *name : shape;
}

}  // namespace judge
