// Built programs on disk, so that a second run does not compile. Any failure here only costs that time.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "device.hpp"

namespace decuda::opencl_host::backend {

// A file holds a hash of the result, all that it was built from, and the result: a log, a zero and a binary.
class cache_entry {
public:
    DECUDA_RARE cache_entry(const context& shared, const std::string& source, const std::string& options)
        : shared_(shared) {
        const cl_device_id id = shared.devices.front();
        const auto platform = info<cl_platform_id>(clGetDeviceInfo, id, CL_DEVICE_PLATFORM);
        const std::string maker = text_info(clGetPlatformInfo, platform, CL_PLATFORM_NAME);
        const std::filesystem::path folder = chosen_folder();
        if (folder.empty() || shared.devices.size() > 1 || needs_no_cache(maker)) return;
        key_ = maker + '\n' + text_info(clGetDeviceInfo, id, CL_DEVICE_NAME) + '\n' +
               text_info(clGetDeviceInfo, id, CL_DRIVER_VERSION) + '\n' +
               std::to_string(info<cl_uint>(clGetDeviceInfo, id, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)) + '\n' +
               options + '\n' + source + '\0';
        path_ = folder / (hash_of(key_) + suffix);
    }

    // Null if there is none. It still has to be built.
    DECUDA_RARE cl_program load(std::string& log) const {
        std::ostringstream file;
        file << std::ifstream(path_, std::ios::binary).rdbuf();
        const std::string text = file.str(), result = text.substr(std::min(text.size(), hash_size + key_.size()));
        if (result.empty() || text != hash_of(result) + key_ + result) return nullptr;
        log = result.c_str();
        const size_t size = result.size() - log.size() - 1;
        auto bytes = reinterpret_cast<const unsigned char*>(result.data()) + log.size() + 1;
        return clCreateProgramWithBinary(shared_.native, 1, shared_.devices.data(), &size, &bytes, nullptr, nullptr);
    }

    DECUDA_RARE void store(cl_program program, const std::string& log) const {
        if (path_.empty()) return;
        std::string binary(info<size_t>(clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES), '\0');
        char* bytes = binary.data();
        if (clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, nullptr) != CL_SUCCESS) return;
        std::error_code ignored;
        std::filesystem::create_directories(path_.parent_path(), ignored);
        make_room();
        const std::string draft = path_.string() + std::to_string(getpid());
        const std::string result = std::string(log.c_str()) + '\0' + binary;
        std::ofstream(draft, std::ios::binary) << hash_of(result) << key_ << result;
        std::filesystem::rename(draft, path_, ignored);
    }

private:
    static constexpr size_t hash_size = 16, most_entries = 500;
    static constexpr const char* suffix = ".decuda-program";

    // PoCL and NVIDIA keep caches of their own, and Oclgrind interprets.
    static bool needs_no_cache(const std::string& maker) {
        return maker == "Portable Computing Language" || maker == "NVIDIA CUDA" || maker == "Oclgrind";
    }

    static std::filesystem::path chosen_folder() {
        if (const char* folder = getenv("DECUDA_OPENCL_CACHE")) return folder;
        const char *caches = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
        if (caches && *caches) return std::filesystem::path(caches) / "decuda/opencl";
        return home && *home ? std::filesystem::path(home) / ".cache/decuda/opencl" : "";
    }

    static std::string hash_of(const std::string& text) {
        char digits[hash_size + 1];
        snprintf(digits, sizeof digits, "%016zx", std::hash<std::string>()(text));
        return digits;
    }

    void make_room() const {
        std::error_code failed, ignored;
        std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
        for (std::filesystem::directory_iterator next(path_.parent_path(), failed), end; next != end;
             next.increment(failed))
            if (next->path().extension() == suffix) entries.emplace_back(next->last_write_time(ignored), next->path());
        if (entries.size() >= most_entries)
            std::filesystem::remove(std::min_element(entries.begin(), entries.end())->second, ignored);
    }

    const context& shared_;
    std::string key_;
    std::filesystem::path path_;
};

}  // namespace decuda::opencl_host::backend
