#include <cerrno>
#include <cstring>
#include <fstream>
#include <regex>
#include <thread>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfThreading.h>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "writers.hpp"

namespace scree {
namespace {

class ExrWriter : public RowWriter {
public:
  ExrWriter(const PendingFile& file, ImageSpec spec)
      : file_(file),
        spec_(std::move(spec)),
        stream_(file.temporary(), std::ios::binary),
        adapter_(stream_, file.target().string().c_str()) {
    Imf::Header header(spec_.size.x, spec_.size.y);
    header.zipCompressionLevel() = 1;
    for (int i = 0; i < spec_.channels; ++i)
      header.channels().insert(channelName(i), Imf::Channel(Imf::FLOAT));
    // Readers such as Blender's Cycles take any fourth channel for alpha, so Z must not be that.
    if (spec_.depthLast) header.channels().insert("A", Imf::Channel(Imf::FLOAT));
    Imf::setGlobalThreadCount(static_cast<int>(std::min(8U, std::thread::hardware_concurrency())));
    output_ = std::make_unique<Imf::OutputFile>(adapter_, header);
  }

  void write(std::span<const uint8_t> rows) override {
    const int count = static_cast<int>(rows.size() / spec_.rowBytes());
    Imf::FrameBuffer buffer;
    for (int i = 0; i < spec_.channels; ++i) {
      buffer.insert(channelName(i),
                    Imf::Slice::Make(Imf::FLOAT, &rows[i * sizeof(float)],
                                     Imath::V2i(0, output_->currentScanLine()), spec_.size.x, count,
                                     spec_.channels * sizeof(float), spec_.rowBytes()));
    }
    std::vector<float> opaque(spec_.size.x, 1);  // one row, which stands for all
    if (spec_.depthLast) {
      buffer.insert(
          "A", Imf::Slice(Imf::FLOAT, reinterpret_cast<char*>(opaque.data()), sizeof(float), 0));
    }
    output_->setFrameBuffer(buffer);
    try {
      output_->writePixels(count);
    } catch (const std::exception& error) {
      file_.fail(error.what());
    }
  }

  void finish() override {
    output_.reset();  // writes the table of offsets, and swallows any failure
    stream_.close();
    if (!stream_) file_.fail(std::strerror(errno));
  }

private:
  std::string channelName(int index) const {
    return {spec_.channels == 1 ? 'Y' : (spec_.depthLast ? "RGBZ" : "RGBA")[index]};
  }

  const PendingFile& file_;
  ImageSpec spec_;
  std::ofstream stream_;
  Imf::StdOFStream adapter_;
  std::unique_ptr<Imf::OutputFile> output_;
};

/// A channel that is named for the heights; else the only one; else the only layer's brightness or
/// depth.
std::string heightChannel(const Imf::ChannelList& channels, const HeightmapHints& hints) {
  std::vector<std::string> names;
  for (auto each = channels.begin(); each != channels.end(); ++each)
    names.emplace_back(each.name());
  const auto matching = [&](const std::string& pattern) {
    const std::regex wanted(pattern, std::regex::icase);
    std::vector<std::string> found;
    std::ranges::copy_if(names, std::back_inserter(found),
                         [&](const std::string& name) { return std::regex_match(name, wanted); });
    return found;
  };
  if (hints.band) {
    if (std::ranges::count(names, *hints.band) > 0) return *hints.band;
    for (const std::string& name : names) {
      if (sameName(name, trim(*hints.band))) return name;
    }
    throw UsageError("{}", unknownName("channel", *hints.band, names));
  }
  for (const char* pattern : {R"((.*\.)?(height|elevation)(\.[RYZ])?)",
                              R"((?!(.*\.)?(A|alpha)$).*)", "R", "Y", "Z", R"(.*\.[RY])"}) {
    if (const std::vector<std::string> found = matching(pattern); found.size() == 1)
      return found[0];
  }
  throw Error("its channels are {}; choose the heights with --band", join(names, ", "));
}

Raster<float> readChannel(Imf::InputFile& file, const std::string& name) {
  const Imath::Box2i window = file.header().dataWindow();
  Raster<float> topFirst(checkedHeightmapSize(int64_t{window.max.x} - window.min.x + 1,
                                              int64_t{window.max.y} - window.min.y + 1));
  Imf::FrameBuffer buffer;
  buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, topFirst.cells.data(), window));
  file.setFrameBuffer(buffer);
  file.readPixels(window.min.y, window.max.y);
  return upright(std::move(topFirst));
}

}  // namespace

std::unique_ptr<RowWriter> openExr(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<ExrWriter>(file, spec);
}

Elevation readExr(const HeightmapFile& given) {
  try {
    std::ifstream stream(given.path, std::ios::binary);  // OpenEXR opens only some names on Windows
    Imf::StdIFStream adapter(stream, given.path.string().c_str());
    Imf::InputFile file(adapter);
    if (!file.isComplete()) throw Error("it is cut short");
    const Imf::ChannelList& channels = file.header().channels();
    const std::string name = heightChannel(channels, given.hints);
    Elevation elevation{"", readChannel(file, name)};
    // Some tools leave green at 0, and others repeat red in it.
    const std::string greenName = name.substr(0, name.size() - 1) + "G";
    if (!given.hints.band && name.ends_with('R') && channels.findChannel(greenName) != nullptr) {
      const Raster<float> green = readChannel(file, greenName);
      for (size_t i = 0; i < green.cells.size(); ++i) {
        const float red = elevation.metres.cells[i];
        if (green.cells[i] != 0 && std::abs(green.cells[i] - red) > 0.02F * std::abs(red) + 1e-4F) {
          throw Error(
              "it is a colour picture, and a heightmap is grey; or choose a channel with --band");
        }
      }
    }
    clearUndeclaredVoids(elevation.metres, given);
    return elevation;
  } catch (const Iex::BaseExc& error) {
    throw Error("it is damaged or cut short ({})", error.what());
  }
}

}  // namespace scree
