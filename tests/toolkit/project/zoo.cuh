// What is hardest to carry between sources: shapes.cu defines these, and linked.cu uses them.
#pragma once

struct Animal {
    __device__ virtual int legs() const = 0;
};
struct Cage;
struct Keeper {
    Cage* cage;
    int keys;
};

template <class T>
struct Tally {
    __device__ T next();
    T count;
};

using Operation = int (*)(int);

extern __device__ int weights[];
extern __device__ Operation chosen;
extern __managed__ int visitors;

__device__ Animal* make_spider(void* room);
__device__ int negated(int value);
__device__ Operation secret();
__device__ Keeper hire(int* floor);
__device__ int area_of(Keeper keeper);
__device__ int ticket_there();
extern "C" __device__ void add_to(int& total, int more);

inline __device__ int ticket() {
    static int last;
    return ++last;
}
