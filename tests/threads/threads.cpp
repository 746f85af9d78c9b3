// Usage: threads MODULE SCRIPT THREADS_PER_LANE [SETTING=VALUE...]
// Serves requests for a script as a threaded server does: eight lanes run at once, and in each lane one
// short-lived thread follows another. A request passes if it prints "ok" and nothing else.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

#include <sapi/embed/php_embed.h>

#include "courier.h"

namespace {

constexpr int kLanes = 8;

thread_local std::string output;
std::atomic<int> passed{0};
std::atomic<int> failed{0};

void serve_request(const char* script) {
    output.clear();
    if (php_request_startup() == SUCCESS) {
        zend_file_handle file;
        zend_stream_init_filename(&file, script);
        php_execute_script(&file);
        zend_destroy_file_handle(&file);
        php_request_shutdown(nullptr);
    }
    if (output == "ok") {
        ++passed;
    } else {
        ++failed;
        std::printf("A request printed: %s\n", output.c_str());
    }
}

void run_thread(const char* script, int requests, const courier::Mailbox& incoming,
                courier::Mailbox& outgoing) {
    ts_resource(0);
    courier::connect(incoming, outgoing);
    for (int request = 0; request < requests; ++request) {
        serve_request(script);
    }
    ts_free_thread();
}

// Threads live for one to three requests, so some start and end while others are in the middle of one.
void run_lane(int lane, const char* script, int threads) {
    courier::Mailbox from_ended_thread;
    for (int thread = 0; thread < threads; ++thread) {
        courier::Mailbox sent;
        std::thread([&] { run_thread(script, 1 + (lane + thread) % 3, from_ended_thread, sent); }).join();
        from_ended_thread = sent;
    }
}

// php_embed_init would also start a request, and takes no settings.
bool start_php(const std::string& settings) {
    php_embed_module.ub_write = [](const char* text, size_t length) {
        output.append(text, length);
        return length;
    };
    php_embed_module.flush = nullptr;
    php_embed_module.deactivate = nullptr;
    php_embed_module.additional_functions = courier::functions;
    php_embed_module.php_ini_ignore = 1;
    php_tsrm_startup();
    zend_signal_startup();
    sapi_startup(&php_embed_module);
    php_embed_module.ini_entries = settings.c_str();
    return php_embed_module.startup(&php_embed_module) == SUCCESS;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) {
        std::puts("Usage: threads MODULE SCRIPT THREADS_PER_LANE [SETTING=VALUE...]");
        return EXIT_FAILURE;
    }
    std::string settings =
        "max_execution_time=0\nhtml_errors=0\nextension=\"" + std::string(argv[1]) + "\"\n";
    for (int index = 4; index < argc; ++index) {
        settings.append(argv[index]).append("\n");
    }
    if (!start_php(settings)) {
        return EXIT_FAILURE;
    }

    std::vector<std::thread> lanes;
    lanes.reserve(kLanes);
    for (int lane = 0; lane < kLanes; ++lane) {
        lanes.emplace_back(run_lane, lane, argv[2], std::stoi(argv[3]));
    }
    for (std::thread& lane : lanes) {
        lane.join();
    }

    php_module_shutdown();
    sapi_shutdown();
    tsrm_shutdown();
    std::printf("Requests: %d passed, %d failed\n", passed.load(), failed.load());
    return passed > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
