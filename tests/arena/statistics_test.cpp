#include "naval/arena/statistics.hpp"

#include "support/catch.hpp"

namespace naval::arena {

TEST_CASE("A sample's figures are those of the textbook") {
  Sample sample;
  for (const int value : {2, 4, 4, 4, 5, 5, 7, 9}) sample.add(value);
  CHECK(sample.mean() == 5);
  CHECK(sample.error() == Approx(0.755929));
  CHECK(sample.percentile(50) == 4);
  CHECK(sample.percentile(100) == 9);
  // Student's t for seven degrees of freedom is 2.364624.
  CHECK(sample.interval()->low == Approx(3.212512));
  CHECK(sample.interval()->high == Approx(6.787488));
}

TEST_CASE("One value gives no interval") {
  Sample sample;
  sample.add(40);
  CHECK(!sample.interval());
}

TEST_CASE("A chance's interval is the exact one, also after nothing but wins") {
  CHECK(chance_interval(5, 10).low == Approx(0.187086));
  CHECK(chance_interval(5, 10).high == Approx(0.812914));
  CHECK(chance_interval(10, 10).low == Approx(0.691503));
  CHECK(chance_interval(10, 10).high == 1);
  CHECK(chance_interval(0, 10).low == 0);
}

}  // namespace naval::arena
