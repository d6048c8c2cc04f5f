#include <gmock/gmock.h>

#include "languages/cpp/extra_checks.hpp"
#include "languages/cpp/headers.hpp"

namespace judge::tests {
namespace {

TEST(LeadingIncludes, EndAtAnythingThatCouldChangeThem) {
  EXPECT_THAT(cpp::leading_headers("// a\r\n/* #include <no> */#include<map> // b\n#include "
                                   "<set>\n#define X\n#include <list>"),
              testing::ElementsAre("map", "set"));
  EXPECT_THAT(cpp::leading_headers("#pragma GCC optimize(3)\n#include <map>"), testing::IsEmpty());
  EXPECT_THAT(cpp::leading_headers("// spliced \\\n#include <map>"), testing::IsEmpty());
}

TEST(ExtraChecks, VaryOnlyAFileThatMayLeaveALocalUnset) {
  const auto varies = [](const std::string& body) {
    return cpp::extra_checks("int global; int f(int p) { " + body + " }", {}).varied.has_value();
  };
  for (const auto* body : {"int x;", "long long a = 1, b;", "Row r[3];", "std::array<int, 3> a;",
                           "for (int i; i < 3;) {}", "int* p;"})
    EXPECT_TRUE(varies(body)) << body;
  for (const auto* body :
       {"int x = 0, y{}, z(1);", "static int x;", "std::vector<int> v; string s;",
        "cin >> x; return x;", "/* int x; */ g(\"; int x;\");"})
    EXPECT_FALSE(varies(body)) << body;
}

TEST(ExtraChecks, SeeEveryAccessOnlyWithoutPointers) {
  const auto suffice = [](const char* text) {
    return cpp::extra_checks(text, {}).sees_every_access;
  };
  EXPECT_TRUE(
      suffice("int a[9]; int f(const vector<int>& v) { return a[1] * g(v, a[0])[2] & g(v)[0]; }"));
  for (const auto* text : {"int* p;", "x = *it;", "auto p = &v[0];", "void f(int a[]) {}",
                           "int a[9]; sort(a, a + 9);", "v.data()[3];"})
    EXPECT_FALSE(suffice(text)) << text;
}

}  // namespace
}  // namespace judge::tests
