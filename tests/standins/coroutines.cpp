// Coroutines as Swoole has them: each has a C stack and a VM stack, and no Fiber or fiber context shows it.
#include <deque>
#include <memory>
#include <utility>

#include <ucontext.h>

#include "standins.h"

#include <zend_closures.h>

namespace {

// Valgrind takes a move of the stack pointer by more than 2 MB for a switch of stacks.
constexpr size_t kStackBytes = size_t{4} << 20;

// The engine's state of the side that is not running.
struct EngineState {
    zend_vm_stack vm_stack;
    zval* top;
    zval* end;
    zend_execute_data* frame;
    JMP_BUF* bailout;
    uint32_t jit_trace;
    void* stack_limit;

    void exchange() {
        std::swap(vm_stack, EG(vm_stack));
        std::swap(top, EG(vm_stack_top));
        std::swap(end, EG(vm_stack_end));
        std::swap(frame, EG(current_execute_data));
        std::swap(bailout, EG(bailout));
        std::swap(jit_trace, EG(jit_trace_num));
#ifdef ZEND_CHECK_STACK_LIMIT
        std::swap(stack_limit, EG(stack_limit));
#endif
    }
};

struct Coroutine {
    zval body{};
    std::unique_ptr<char[]> stack{new char[kStackBytes]};
    ucontext_t inside{};
    ucontext_t outside{};
    EngineState other_side{};
    Coroutine* resumer = nullptr;
    bool running = false;
    bool ended = false;
};

std::deque<Coroutine> coroutines;
Coroutine* current = nullptr;

// AddressSanitizer prints a warning at swapcontext().
void switch_stacks(ucontext_t& from, const ucontext_t& to) {
    volatile bool is_back = false;
    getcontext(&from);
    if (!is_back) {
        is_back = true;
        setcontext(&to);
    }
}

void enter(Coroutine& coroutine) {
    coroutine.resumer = std::exchange(current, &coroutine);
    coroutine.running = true;
    coroutine.other_side.exchange();
    switch_stacks(coroutine.outside, coroutine.inside);
    coroutine.other_side.exchange();
    coroutine.running = false;
    current = coroutine.resumer;
}

void run_body() {
    Coroutine& coroutine = *current;
    zend_vm_stack_init();
    zval result;
    call_user_function(nullptr, nullptr, &coroutine.body, &result, 0, nullptr);
    zval_ptr_dtor(&result);
    zval_ptr_dtor(&coroutine.body);
    zend_vm_stack_destroy();
    coroutine.ended = true;
}

}  // namespace

ZEND_FUNCTION(spawn) {
    zval* body = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &body, zend_ce_closure) == FAILURE) {
        RETURN_THROWS();
    }
    RETVAL_LONG(static_cast<zend_long>(coroutines.size()));
    Coroutine& coroutine = coroutines.emplace_back();
    ZVAL_COPY(&coroutine.body, body);
    getcontext(&coroutine.inside);
    coroutine.inside.uc_stack.ss_sp = coroutine.stack.get();
    coroutine.inside.uc_stack.ss_size = kStackBytes;
    coroutine.inside.uc_link = &coroutine.outside;
    makecontext(&coroutine.inside, run_body, 0);
    enter(coroutine);
}

ZEND_FUNCTION(pause) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (current == nullptr) {
        zend_throw_error(nullptr, "Not in a coroutine");
        RETURN_THROWS();
    }
    switch_stacks(current->inside, current->outside);
    RETURN_NULL();
}

ZEND_FUNCTION(resume) {
    zend_long number = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &number) == FAILURE) {
        RETURN_THROWS();
    }
    const auto index = static_cast<size_t>(number);
    if (index >= coroutines.size() || coroutines[index].running) {
        zend_argument_value_error(1, "must be a coroutine that is not running");
        RETURN_THROWS();
    }
    RETVAL_BOOL(!coroutines[index].ended);
    if (!coroutines[index].ended) {
        enter(coroutines[index]);
    }
}
