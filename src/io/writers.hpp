#pragma once

#include "scree/io/row_writer.hpp"

/// The formats behind openImage().
namespace scree {

constexpr const char* kSceneKeyword = "scree";  // of the PNG text chunk
constexpr const char* kXmpKeyword = "XML:com.adobe.xmp";

std::unique_ptr<RowWriter> openStb(const PendingFile& file, const ImageSpec& spec);
std::unique_ptr<RowWriter> openStreamedPng(const PendingFile& file, const ImageSpec& spec);
std::unique_ptr<RowWriter> openExr(const PendingFile& file, const ImageSpec& spec);
std::unique_ptr<RowWriter> openTiff(const PendingFile& file, const ImageSpec& spec);

/// A whole 8-bit image as the bytes of a PNG.
std::string encodePng(const ImageSpec& spec, std::span<const uint8_t> rows);

}  // namespace scree
