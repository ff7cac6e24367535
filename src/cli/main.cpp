#include "scree/cli/commands.hpp"

int main(int argc, char** argv) {
  scree::openStandardStreams();
  try {
    scree::run(scree::parseArguments(argc, argv));
    return 0;
  } catch (const std::bad_alloc&) {
    scree::reportFailure("out of memory");
    return 1;
  } catch (const std::exception& error) {
    scree::reportFailure(error.what());
    return dynamic_cast<const scree::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
