// The one way in which the judge writes a file. Each function throws std::runtime_error, with the
// path and the cause.
#pragma once

#include <string>

namespace judge {

// Leaves the old file or the whole new one, whatever goes wrong: the text goes to a temporary name
// beside the file, which is then renamed. A link stays a link. A stream is appended to.
void write_file(const std::string& path, const std::string& text);

void check_writable(const std::string& path);  // by write_file, and changes nothing

// A device, a FIFO, or a name such as /dev/stdout, behind which may be the output so far.
bool is_stream(const std::string& path);

void make_empty_folder(const std::string& folder);  // that can be written; or finds it so

}  // namespace judge
