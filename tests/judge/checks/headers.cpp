#include "judge/checks/headers.hpp"

#include "judge/base/text.hpp"

namespace judge {
namespace {

// A library's own check of a subscript can't tell &v[n] from an access, and would end the run. So
// ASan alone watches subscripts, and each library keeps just its check for an empty container.
const std::string for_libstdcxx = R"(#pragma once
#include_next <debug/assertions.h>
inline void STOP() { __builtin_abort(); }
#undef __glibcxx_requires_nonempty
#define __glibcxx_requires_nonempty() (this->empty() ? ::STOP() : (void)0)
)";

// It has that check from version 18. It also shows ASan where a deque ends, which would make
// `auto& s = q.front(); q.pop();` a bad index with this library alone.
const std::string for_libcxx = R"(#pragma once
#include_next <__assert>
inline void STOP() { __builtin_abort(); }
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(holds, message) \
  (!(holds) && __builtin_strstr(message, "empty") ? ::STOP() : (void)0)
#define __sanitizer_annotate_double_ended_contiguous_container __judge_ignore
extern "C" inline void __judge_ignore(const void*, const void*, const void*, const void*,
                                      const void*, const void*) {}
)";

// Beside ASan, GCC's UBSan writes only to the real stderr. So the solution gets another, which it
// may close or fill. Clang needs none, and so keeps what libc++ says of a failed check.
const std::string spare_stderr = R"(#ifndef __clang__
#include <stdio.h>
__attribute__((constructor(101))) static void __judge_start(void) {
  stderr = fopen("/dev/null", "w");
}
#endif
)";

// libstdc++ reads a word into an array in its own compiled code, where ASan sees nothing. So the
// word is read back here. From C++20 the library knows the array's size, and stays within it.
const std::string watched_words = R"(#pragma once
#include_next <istream>
#if defined(__GLIBCXX__) && __cplusplus <= 201703L
namespace std {
template <class = void>
istream& operator>>(istream& __in, char* __word) {
  if (std::operator>> <char, char_traits<char>>(__in, __word))
    for (const volatile char* __at = __word; *__at != 0; ++__at) {}
  return __in;
}
}
#endif
)";

// A library shows ASan where a vector ends within its block. That works only for a whole block of
// ASan's, and not for a piece of the array from which a program's own operator new takes memory.
const std::string watched_vectors = R"(#ifdef __cplusplus
extern "C" {
void __sanitizer_annotate_contiguous_container(const void*, const void*, const void*, const void*);
int __sanitizer_get_ownership(const volatile void*);
__SIZE_TYPE__ __sanitizer_get_allocated_size(const volatile void*);
inline void __judge_annotate(const void* __from, const void* __to, const void* __was,
                             const void* __is) {
  if (__sanitizer_get_ownership(__from) &&
      (const char*)__from + __sanitizer_get_allocated_size(__from) == __to)
    __sanitizer_annotate_contiguous_container(__from, __to, __was, __is);
}
}
#define __sanitizer_annotate_contiguous_container __judge_annotate
#endif
)";

}  // namespace

std::map<std::string, std::string> checking_headers() {
  return {{"debug/assertions.h", replaced(for_libstdcxx, "STOP", empty_container_frame)},
          {"__assert", replaced(for_libcxx, "STOP", empty_container_frame)},
          {"istream", watched_words},
          {"vectors.h", watched_vectors},
          {"stderr.h", spare_stderr}};
}

}  // namespace judge
