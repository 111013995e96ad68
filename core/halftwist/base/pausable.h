#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

// Long computations that can be put down and taken up again, so that a page's thread is never held
// for long. The core has no clock: a computation offers pauses, and its host decides which to take.
namespace halftwist {

/// Where a Pausable has got to, whatever it will return.
struct Progress {
  std::coroutine_handle<> body;
  Progress* awaited = nullptr;  ///< The unfinished Pausable that the body is waiting for.

  bool advance() {
    if (awaited != nullptr && !awaited->advance()) return false;
    awaited = nullptr;
    if (!body.done()) body.resume();
    return body.done();
  }
};

/// A coroutine that returns a Value. It may `co_await` kPause, a PauseCounter, or another Pausable.
///
/// Nothing runs until it is advanced, so whatever its arguments refer to must outlive it.
/// Destroying it abandons the work.
template <class Value>
class [[nodiscard]] Pausable {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language fixes this name.
  struct promise_type : Progress {
    std::optional<Value> value;

    Pausable get_return_object() {
      body = std::coroutine_handle<promise_type>::from_promise(*this);
      return Pausable(*this);
    }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_value(Value returned) { value.emplace(std::move(returned)); }
    void unhandled_exception() { std::abort(); }
  };

  Pausable(Pausable&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  ~Pausable() {
    if (promise_ != nullptr) promise_->body.destroy();
  }

  /// Works until the next pause, and returns whether it has finished.
  bool advance() { return promise_->advance(); }

  /// Works to the end, and hands over the value.
  Value finish() {
    while (!advance()) continue;
    return *std::move(promise_->value);
  }

  bool await_ready() { return advance(); }
  template <class Outer>
  void await_suspend(std::coroutine_handle<Outer> outer) {
    outer.promise().awaited = promise_;
  }
  Value await_resume() { return finish(); }

 private:
  explicit Pausable(promise_type& promise) : promise_(&promise) {}

  promise_type* promise_;
};

/// A Pausable with nothing left to do.
template <class Value>
Pausable<Value> already(Value value) {
  co_return std::move(value);
}

inline constexpr std::suspend_always kPause;

/// For a loop whose turns are too short to pause after each: `co_await pauses.turn()`.
class PauseCounter {
 public:
  struct Turn : std::suspend_always {
    bool pauses;
    bool await_ready() const { return !pauses; }
  };

  /// That many turns should take a millisecond or two.
  explicit PauseCounter(int turns_between_pauses)
      : stretch_(turns_between_pauses), left_(stretch_) {}

  /// One that costs as much as several says how many.
  Turn turn(int worth = 1) {
    left_ -= worth;
    const bool pauses = left_ <= 0;
    if (pauses) left_ = stretch_;
    return {{}, pauses};
  }

 private:
  int stretch_;
  int left_;
};

}  // namespace halftwist
