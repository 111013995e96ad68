#pragma once

#include <optional>
#include <string>
#include <utility>

namespace halftwist {

/// Why some input was refused. The message says what was found and what was expected.
struct Error {
  std::string message;
  int line = 0;  ///< The place inside a text, counted from 1; 0 where there is none.
  int column = 0;
  std::string param;  ///< The parameter at fault, where the input had several.
};

/// A value, or the reason that there is none. Nothing in Halftwist throws.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }

  /// The value, which must be there.
  Value& operator*() & { return *value_; }
  const Value& operator*() const& { return *value_; }
  Value operator*() && { return std::move(*value_); }
  Value* operator->() { return &*value_; }
  const Value* operator->() const { return &*value_; }

  /// The reason, when there is no value.
  const Error& error() const { return error_; }

 private:
  std::optional<Value> value_;
  Error error_;
};

}  // namespace halftwist
