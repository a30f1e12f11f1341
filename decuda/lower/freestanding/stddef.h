// The libclang wheel comes without the headers that belong to a compiler. These few stand in for them.
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef decltype(nullptr) nullptr_t;
typedef struct { long double widest; long long integer; } max_align_t;

#define NULL __null
#define offsetof(type, member) __builtin_offsetof(type, member)
