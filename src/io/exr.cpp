#include <cerrno>
#include <cstring>
#include <fstream>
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
#include "writers.hpp"

namespace scree {
namespace {

class ExrWriter : public RowWriter {
public:
  ExrWriter(const PendingFile& file, ImageSpec spec)
      : file_(file),
        spec_(std::move(spec)),
        stream_(file.temporary(), std::ios::binary),
        adapter_(stream_, file.target().c_str()) {
    Imf::Header header(spec_.size.x, spec_.size.y);
    header.zipCompressionLevel() = 1;
    for (int i = 0; i < spec_.channels; ++i)
      header.channels().insert(channelName(i), Imf::Channel(Imf::FLOAT));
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
  std::string channelName(int index) const { return {spec_.channels == 1 ? 'Y' : "RGBA"[index]}; }

  const PendingFile& file_;
  ImageSpec spec_;
  std::ofstream stream_;
  Imf::StdOFStream adapter_;
  std::unique_ptr<Imf::OutputFile> output_;
};

Raster<float> readChannel(Imf::InputFile& file, const char* name) {
  const Imath::Box2i window = file.header().dataWindow();
  Raster<float> topFirst(checkedHeightmapSize(int64_t{window.max.x} - window.min.x + 1,
                                              int64_t{window.max.y} - window.min.y + 1));
  Imf::FrameBuffer buffer;
  buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, topFirst.cells.data(), window));
  file.setFrameBuffer(buffer);
  file.readPixels(window.min.y, window.max.y);
  flipRows(topFirst.cells, topFirst.size.x);
  return topFirst;
}

}  // namespace

std::unique_ptr<RowWriter> openExr(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<ExrWriter>(file, spec);
}

Elevation readExr(const Path& path) {
  try {
    Imf::InputFile file(path.c_str());
    if (!file.isComplete()) throw Error("it is cut short");
    const Imf::ChannelList& channels = file.header().channels();
    const char* name = channels.begin().name();
    for (const char* likely : {"Z", "Y", "R"})
      name = channels.findChannel(likely) != nullptr ? likely : name;
    Elevation elevation{"", readChannel(file, name)};
    // Some tools leave green at 0, and others repeat red in it.
    if (name == std::string_view("R") && channels.findChannel("G") != nullptr) {
      const Raster<float> green = readChannel(file, "G");
      for (size_t i = 0; i < green.cells.size(); ++i) {
        const float red = elevation.metres.cells[i];
        if (green.cells[i] != 0 && std::abs(green.cells[i] - red) > 0.02F * std::abs(red) + 1e-4F) {
          throw Error("it is a colour picture, and a heightmap is grey");
        }
      }
    }
    return elevation;
  } catch (const Iex::BaseExc& error) {
    throw Error("it is damaged or cut short ({})", error.what());
  }
}

}  // namespace scree
