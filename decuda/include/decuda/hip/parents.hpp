// The host's side of launches from kernels, which HIP lacks: see child_launches.hpp.
#pragma once

#include <decuda/hip/language.hpp>

#include <decuda/common/launch_record.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <vector>

#pragma GCC visibility push(default)

namespace decuda {

// As in `parent<<<decuda::Parent() = grid, block>>>()`. It lends the kernel a list, and then runs what that holds.
class Parent {
public:
    using Child = void (*)(const LaunchRecord&, const char* arguments);
    using Lender = hipError_t (*)(LaunchList*);

    static bool add(Lender lender) { return shared().lenders.push_back(lender), true; }

    static bool add(unsigned long site, Child child) {
        if (shared().children.emplace(site, child).first->second == child) return true;
        std::fputs("decuda: two launches from device code cannot be told apart; move one to a function\n", stderr);
        std::abort();
    }

    Parent() {
        if (shared().lenders.empty()) return;
        lock_ = std::unique_lock<std::recursive_mutex>(shared().mutex);
        (void)decuda::hipPeekAtLastError();
        if (succeeds((::hipMalloc)((void**)&list_, sizeof(LaunchList))) && clear()) lend(list_);
    }

    ~Parent() {
        if (!list_) return;
        (void)decuda::hipPeekAtLastError();
        run_children();
        lend(nullptr);
        succeeds((::hipFree)(list_));
    }

    dim3 operator=(dim3 grid) const { return grid; }

private:
    struct Shared {
        std::recursive_mutex mutex;
        std::vector<Lender> lenders;  // one for each source whose kernels launch others
        std::map<unsigned long, Child> children;
    };

    static Shared& shared() {
        static Shared* const all = new Shared;
        return *all;
    }

    static bool succeeds(hipError_t status) { return remember(status) == hipSuccess; }

    static bool copy(void* to, const void* from, size_t bytes) {
        return !bytes || succeeds((::hipMemcpy)(to, from, bytes, hipMemcpyDefault));
    }

    static void lend(LaunchList* list) {
        for (const Lender lender : shared().lenders) succeeds(lender(list));
    }

    bool clear() const {
        const unsigned zeros[2] = {};
        return copy(list_, zeros, sizeof zeros);
    }

    // A launch is over only when its own children are.
    void run_children() const {
        unsigned used = 0;
        if (!succeeds((::hipDeviceSynchronize)()) || !copy(&used, &list_->used, sizeof used) || !used) return;
        std::vector<char> records(used);
        if (!copy(records.data(), list_->records, used) || !clear()) return;
        for_each_launch(records.data(), used, [&](const LaunchRecord& record, const char* arguments) {
            CopyArguments given;
            if (record.kernel > LaunchRecord::fill) shared().children.at(record.kernel)(record, arguments);
            else std::memcpy(&given, arguments, sizeof given);
            if (record.kernel == LaunchRecord::copy) copy(given.to, given.from, given.bytes);
            if (record.kernel == LaunchRecord::fill) succeeds((::hipMemset)(given.to, given.byte, given.bytes));
            run_children();
        });
    }

    std::unique_lock<std::recursive_mutex> lock_;
    LaunchList* list_ = nullptr;
};

}  // namespace decuda

#pragma GCC visibility pop
