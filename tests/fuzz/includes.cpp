#include "scree/shader/includes.hpp"

#include "fuzz.hpp"
#include "scree/shader/compile_log.hpp"

// The input is the files 0, 1, 2 and so on, with "@" between them.
void scree::fuzz(const std::string& text) {
  const std::vector<std::string> files = split(text, '@');
  const Source source = expandIncludes("0", [&](const Path& path) {
    for (size_t i = 0; i < files.size(); ++i) {
      if (path == std::to_string(i)) return files[i];
    }
    throw Error("no such file");
  });
  expect(source.lineCount() == std::ranges::count(source.text(), '\n'));
  readCompileLog(source, text);
}
