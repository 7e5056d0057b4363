// Lets a Java source build as Main.java, whatever its classes are called.
#pragma once

#include <string>

namespace judge {

// Gives the full name of the class to run. It blanks `public` before a top-level class, which would
// dictate the file's name, and what isn't ASCII in comments, where javac refuses other encodings.
std::string prepare_java(std::string& source);

}  // namespace judge
