#include <cstdio>

#include "scree/cli/commands.hpp"

int main(int argc, char** argv) {
  try {
    scree::run(scree::parseArguments(argc, argv));
    return 0;
  } catch (const std::bad_alloc&) {
    std::fputs("scree: out of memory\n", stderr);
    return 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "scree: %s\n", error.what());
    return dynamic_cast<const scree::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
