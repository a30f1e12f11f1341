// What a kernel leaves for the host to do: output to format, and further launches. Its own launch waits for both.
#pragma once

#include "launch_record.hpp"
#include "launches.hpp"

namespace decuda::DECUDA_HOST {

// Empties a list in device memory whose head starts with the number of bytes that follow.
DECUDA_RARE inline std::vector<char> take_requests(const launch_site& site, const volatile void* list, size_t size,
                                                   size_t head) {
    const place first = site.runtime.state.allocations.find(address_on(site.device, list));
    unsigned used = 0;
    site.queue.copy({(char*)&used, nullptr}, first, sizeof used);
    site.queue.finish();
    std::vector<char> records(::min(size_t(used), size - head));
    if (used == 0) return records;
    site.queue.copy({records.data(), nullptr}, first + head, records.size());
    site.queue.fill(first, 0, head + records.size());
    site.queue.finish();
    return records;
}

template <class T>
T read_request(const char*& next, size_t step = sizeof(T)) {
    T value;
    memcpy((void*)&value, std::exchange(next, next + step), sizeof value);
    return value;
}

// passes/print_on_host.py gives the layout, and the meaning of `l` and `h`.
DECUDA_RARE inline void print_record(const char* format, const char* values) {
    struct conversion {
        const char *start, *letter;
    };
    std::vector<conversion> conversions;
    const char* strings = values;
    for (const char* start = format; (start = strchr(start, '%')); start = conversions.back().letter + 1) {
        conversions.push_back({start, start + 1 + strspn(start + 1, "-+ #.*0123456789lh")});
        for (const char* next = start + 1; next <= conversions.back().letter; ++next)
            strings += 8 * (*next == '*' || (next == conversions.back().letter && *next != '%'));
    }
    for (const auto [start, letter] : conversions) {
        fwrite(format, 1, size_t(start - format), stdout);
        format = letter + 1;
        std::string spelled;
        for (const char* next = start; next <= letter; ++next) {
            const int given = *next == '*' ? read_request<int>(values, 8) : 0;
            if (given < 0 && next[-1] == '.') spelled.pop_back();
            else if (*next == '*') spelled += std::to_string(given);
            else if (*next != 'h') spelled += *next;
        }
        const auto print = [&](auto value) { printf(spelled.c_str(), value); };
        if (*letter == '%') putchar('%');
        else if (*letter == 's')
            print(read_request<unsigned>(values, 8) ? strings : "(null)"), strings += strlen(strings) + 1;
        else if (letter[-1] == 'h') print(double(read_request<float>(values, 8)));
        else if (strchr("fFeEgGaA", *letter)) print(read_request<double>(values));
        else if (letter[-1] == 'l' || *letter == 'p') print(read_request<long>(values));
        else print(read_request<int>(values, 8));
    }
    fputs(format, stdout);
}

DECUDA_RARE inline void print_requests(const launch_site& site, const volatile void* list,
                                       const std::vector<const char*>& formats) {
    const std::vector<char> records = take_requests(site, list, sizeof pending_prints<>, 8);
    for (const char *next = records.data(), *end = next + records.size(); next < end;) {
        const char* values = next;
        const unsigned size = read_request<unsigned>(values), format = read_request<unsigned>(values);
        if (size == 0) {
            fputs("decuda: a kernel printed more than its buffer holds; the rest is lost\n", stderr);
            break;
        }
        print_record(formats[format], values);
        next += size;
    }
}

// Calls `run(kernel, site, arguments)` for each launch.
template <class Run>
DECUDA_RARE void run_requests(const launch_site& site, const volatile void* list, Run run) {
    const std::vector<char> records = take_requests(site, list, sizeof(LaunchList), offsetof(LaunchList, records));
    site.runtime.check_faults(site.device.number);
    for_each_launch(records.data(), records.size(), [&](const LaunchRecord& record, const char* arguments) {
        if (record.kernel == LaunchRecord::copy || record.kernel == LaunchRecord::fill) {
            const auto [to, from, bytes, byte] = read_request<CopyArguments>(arguments);
            const allocation_table& table = site.runtime.state.allocations;
            if (bytes && record.kernel == LaunchRecord::copy) site.queue.copy(table.find(to), table.find(from), bytes);
            else if (bytes) site.queue.fill(table.find(to), (unsigned char)byte, bytes);
            return;
        }
        configuration child{record.grid, record.block, record.shared_bytes, site.launch.stream};
        child.is_taken = true;
        run(record.kernel, launch_site{child, site.runtime, site.device, site.queue}, arguments);
    });
}

}  // namespace decuda::DECUDA_HOST
