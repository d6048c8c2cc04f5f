// Each car enters and leaves in turn, at most once in a minute.
#include <algorithm>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <map>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace {

constexpr int closing = 23 * 60 + 59;

string padded(int number, size_t digits) {
  const string text = to_string(number);
  return string(digits - text.size(), '0') + text;
}

/// Small, at an end of its range, or anything.
int random_fee(judge::Random& random, int least, int most) {
  const auto aim = random.below(6);
  if (aim == 5) return most;
  return random.between(least, aim < 3 ? 10 : most);
}

}  // namespace

namespace rules {

string validate(vector<int> /*fees*/, vector<string> records) {
  map<string, vector<string>> times_of_car;
  for (const string& record : records) {
    const string at = record.substr(0, 5);
    const bool enters = record.ends_with("IN");
    auto& times = times_of_car[record.substr(6, 4)];
    if (enters != (times.size() % 2 == 0)) return say("a car must enter and leave in turn");
    if (!times.empty() && times.back() == at) return say("a car has two records in one minute");
    if (enters && at == "23:59") return say("a car enters at 23:59");
    times.push_back(at);
  }
  return "";
}

tuple<vector<int>, vector<string>> generate(judge::Random& random, int size) {
  const vector<int> fees{random_fee(random, 1, 1439), random_fee(random, 0, 100000),
                         random_fee(random, 1, 1439), random_fee(random, 1, 10000)};
  const int count = min(size, 1000);
  const int span = random.below(2) == 0 ? min(count * 5, closing - 1) : closing - 1;
  const int start = random.below(2) == 0 ? 0 : closing - 1 - span;
  vector<int> minutes(count);
  for (int& minute : minutes) minute = start + random.between(0, span);
  ranges::sort(minutes);
  vector<int> cars(random.between(1, random.below(2) == 0 ? min(count, 3) : count));
  for (int& car : cars)
    car = random.below(3) == 0 ? random.between(0, 11) : 9999 - random.between(0, 9999);

  map<int, vector<int>> minutes_of_car;
  vector<string> records;
  for (int minute : minutes) {
    int car = cars[random.below(cars.size())];
    while (minutes_of_car.contains(car) && minutes_of_car[car].back() == minute)
      car = (car + 1) % 10000;
    const bool enters = minutes_of_car[car].size() % 2 == 0;
    if (!enters && ssize(records) == count - 1 && random.below(4) == 3) minute = closing;
    minutes_of_car[car].push_back(minute);
    records.push_back(padded(minute / 60, 2) + ':' + padded(minute % 60, 2) + ' ' + padded(car, 4) +
                      (enters ? " IN" : " OUT"));
  }
  return {fees, records};
}

}  // namespace rules
