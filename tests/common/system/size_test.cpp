#include "common/system/size.hpp"

#include <doctest/doctest.h>

#include "cubestar/types.hpp"

namespace cubestar {

TEST_CASE("size: reads what people type") {
  CHECK(parseSize("4G") == 4'000'000'000);
  CHECK(parseSize("1.5g") == 1'500'000'000);
  CHECK(parseSize("4.1G") == 4'100'000'000);
  CHECK(parseSize("128 MB") == 128'000'000);
  CHECK(parseSize("2GiB") == 2'147'483'648);
  CHECK(parseSize("512Mi") == 536'870'912);
  CHECK(parseSize("32000000") == 32'000'000);
}

TEST_CASE("size: refuses all else") {
  for (const char* text : {"", "G", "-1G", "1,5G", "4X", "4GG", "4G4", "1e9", "nan", "inf", "4iB",
                           "0x10M", "99999999999T"}) {
    CAPTURE(std::string(text));
    CHECK_THROWS_AS(parseSize(text), InputError);
  }
}

TEST_CASE("size: prints for people, and exactly for commands") {
  CHECK(formatSize(0) == "0 bytes");
  CHECK(formatSize(3'968'000'000) == "3.97 GB");
  CHECK(formatSize(999'600'000) == "1 GB");
  CHECK(formatSize(128'000'000) == "128 MB");
  CHECK(sizeArgument(4'000'000'000) == "4G");
  CHECK(sizeArgument(1'500'000'000) == "1500M");
  CHECK(parseSize(sizeArgument(63'999'999'999)) == 63'999'999'999);
}

}  // namespace cubestar
