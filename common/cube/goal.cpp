// The goals that have names.
#include <algorithm>
#include <cctype>

#include "cubestar/types.hpp"

namespace cubestar {
namespace {

struct Definition {
  std::string_view name;
  std::string_view meaning;
  std::string_view mask;
};

constexpr Definition kGoals[] = {
    {"cross", "the four edges of the D face",
     "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-"},
    {"xcross", "the cross and the FR pair",
     "----U-------RR-RR-----FF-FF-DDDDD-D-----L--L-----B--B-"},
    {"xxcross", "the cross and the FR and BR pairs",
     "----U-------RRRRRR----FF-FF-DDDDD-DD----L--L----BB-BB-"},
    {"xxxcross", "the cross and all pairs but FL",
     "----U-------RRRRRR----FF-FF-DDDDDDDD---LL-LL----BBBBBB"},
    {"f2l", "the first two layers", "----U-------RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB"},
    {"oll", "the first two layers, and a U face of one colour",
     "UUUUUUUUU---RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB"},
    {"coll", "oll, with the U corners in place",
     "UUUUUUUUUR-RRRRRRRF-FFFFFFFDDDDDDDDDL-LLLLLLLB-BBBBBBB"},
    {"222", "the 2x2x2 block at DBL", "----U--------R--------F-------DD-DD----LL-LL-----BB-BB"},
    {"223", "the 2x2x3 block along DL", "----U--------R-------FF-FF-DD-DD-DD----LLLLLL----BB-BB"},
    {"fb", "Roux's first block, on the left",
     "----U--------R-------FF-F--D--DD-D-----LLLLLL----BB--B"},
    {"f2b", "Roux's two blocks", "----U-------RRRRRR---FFFF-FD-DDDDD-D---LLLLLL---BBBB-B"},
    {"cmll", "Roux's two blocks and the U corners",
     "U-U-U-U-UR-RRRRRRRF-FFFFF-FD-DDDDD-DL-LLLLLLLB-BBBBB-B"},
    {"eo", "edges oriented, so that F and B need no quarter turn",
     "-o-oUo-o-----R-------oFo----o-oDo-o-----L-------oBo---"},
    {"eoline", "eo, with DF and DB in place",
     "-o-oUo-o-----R-------oFo-F--D-oDo-D-----L-------oBo-B-"},
    {"eocross", "eo and the cross", "-o-oUo-o-----R--R----oFo-F--D-DDD-D-----L--L----oBo-B-"},
    {"dr", "domino reduction: into <U,D,R2,L2,F2,B2>",
     "ooooUoooo----R-------eFe---ooooDoooo----L-------eBe---"},
    {"corners", "all the corners", "U-U-U-U-UR-R-R-R-RF-F-F-F-FD-D-D-D-DL-L-L-L-LB-B-B-B-B"},
    {"edges", "all the edges", "-U-UUU-U--R-RRR-R--F-FFF-F--D-DDD-D--L-LLL-L--B-BBB-B-"},
    {"htr", "half-turn reduction: into <U2,D2,R2,L2,F2,B2>",
     "UUUUUUUUURRRRRRRRRFFFFFFFFFUUUUUUUUURRRRRRRRRFFFFFFFFF"},
};

}  // namespace

std::optional<Goal> Goal::named(std::string_view name) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  const auto* found = std::ranges::find_if(kGoals, [&](const Definition& each) {
    return std::ranges::equal(each.name, name, {}, {}, lower);
  });
  if (found == std::end(kGoals)) return std::nullopt;
  Goal goal;
  std::ranges::copy(found->mask, goal.mask_.begin());
  goal.number_ = static_cast<std::uint8_t>(found - kGoals + 1);
  return goal;
}

std::string_view Goal::name() const { return number_ == 0 ? "" : kGoals[number_ - 1].name; }

std::vector<NamedGoal> namedGoals() {
  std::vector<NamedGoal> goals;
  for (const Definition& each : kGoals) goals.push_back({each.name, each.meaning});
  return goals;
}

}  // namespace cubestar
