#include "halftwist/player/link.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/bits.h"
#include "halftwist/player/limits.h"
#include "halftwist/player/parts.h"

namespace halftwist {
namespace {

constexpr int kChecksumLength = 5;

std::string checksum(std::string_view body) {
  BitWriter writer;
  writer.bits(fnv1a(body), 6 * kChecksumLength);
  return writer.characters();
}

/// What follows a link's version, if its checksum is right.
std::optional<std::string_view> checked_body(std::string_view link) {
  const std::string_view rest = link.substr(link.find('.') + 1);
  if (rest.size() < kChecksumLength) return std::nullopt;
  const std::string_view body = rest.substr(0, rest.size() - kChecksumLength);
  return rest.ends_with(checksum(body)) ? std::optional(body) : std::nullopt;
}

/// Or −1.
int hex_value(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  if (digit >= 'a' && digit <= 'f') return digit - 'a' + 10;
  return digit >= 'A' && digit <= 'F' ? digit - 'A' + 10 : -1;
}

/// Undoes what mail programs and redirections do to an address: escapes and wrapped lines.
std::string unwrapped(std::string_view typed) {
  std::string plain;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const bool may_escape = typed[at] == '%' && at + 2 < typed.size();
    const int high = may_escape ? hex_value(typed[at + 1]) : -1;
    const int low = may_escape ? hex_value(typed[at + 2]) : -1;
    const bool escapes = high >= 0 && low >= 0;
    plain += escapes ? static_cast<char>(16 * high + low) : typed[at];
    if (escapes) at += 2;
  }
  std::string joined;
  for (const std::string_view part : split(plain)) joined += part;
  return joined;
}

/// Of the words that begin like a link, the first whose checksum is right, or else the longest.
/// Hosts and tracking parameters can begin like one too.
std::string_view link_in(std::string_view address) {
  const auto is_digit = [](char sign) { return sign >= '0' && sign <= '9'; };
  const auto is_in_link = [&](char sign) {
    return is_digit(sign) || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') ||
           sign == '.' || sign == '-' || sign == '_';
  };
  std::string_view longest;
  for (auto end = address.begin(); end != address.end();) {
    const auto begin = std::find_if(end, address.end(), is_in_link);
    end = std::find_if_not(begin, address.end(), is_in_link);
    const auto dot = std::find_if_not(begin, end, is_digit);
    const bool is_host_or_path = begin != address.begin() && begin[-1] == '/';
    if (dot == begin || dot == end || *dot != '.' || is_host_or_path) continue;

    std::string_view word(begin, end);
    while (word.ends_with('.') && word.size() > dot + 1 - begin) word.remove_suffix(1);
    if (checked_body(word)) return word;
    if (word.size() > longest.size()) longest = word;
  }
  return longest;
}

Result<SavedState> read_state(std::string_view body, bool has_results, const Error& damaged) {
  const std::size_t dot = body.find('.');
  if (has_results != (dot != std::string_view::npos)) return damaged;
  BitReader in(body.substr(0, dot));
  SavedState state{.figure = in.bytes(), .step = static_cast<int>(in.number())};
  for (auto left = in.number(); left > 0 && !in.failed(); --left) {
    state.values.push_back({in.bytes(), in.bytes()});
  }
  state.undos = read_changes(in);
  if (in.failed()) return damaged;
  if (has_results) state.results = body.substr(dot + 1);
  return state;
}

Error link_error(std::string message) {
  return {.message = std::move(message), .param = "link"};
}

}  // namespace

std::uint32_t fnv1a(std::string_view bytes) {
  std::uint32_t hash = 0x811C9DC5;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x01000193;
  return hash;
}

std::string to_link(std::string_view figure, const Arguments& values, int step,
                    std::string_view results) {
  BitWriter out;
  out.bytes(figure);
  out.number(step);
  out.number(values.size() - std::ranges::count_if(values, chooses_nothing));
  for (const Argument& argument : values) {
    if (chooses_nothing(argument)) continue;
    out.bytes(argument.name);
    out.bytes(argument.value);
  }
  write_changes(out, {});  // What a reader has erased stays on their page.
  const std::string body = out.characters();
  if (!results.empty()) {
    const std::string whole = text(body, '.', results);
    std::string link = text("2.", whole, checksum(whole));
    if (link.size() <= kLongestLink) return link;
  }
  return text("1.", body, checksum(body));
}

void add_former_values(Schema schema, Arguments& values) {
  for (const Param& param : schema) {
    if (!param.formerly.empty() && find_argument(values, param.name) == nullptr)
      values.push_back({param.name, std::string(param.formerly)});
  }
}

std::optional<Error> check_link_length(const Arguments& values) {
  constexpr int kForFigureStepAndChecksum = 100;
  std::size_t length = kForFigureStepAndChecksum;
  const Argument* longest = values.data();
  for (const Argument& argument : values) {
    length += BitWriter::characters_for(argument.name) + BitWriter::characters_for(argument.value);
    if (argument.value.size() > longest->value.size()) longest = &argument;
  }
  if (length <= kLongestLink) return std::nullopt;
  return Error{.message = say("Found so much of {parameter} that a link would need about {count:# "
                              "character|# characters}, but the limit is {most}.",
                              longest->name, length, kLongestLink),
               .param = longest->name};
}

Result<SavedState> parse_link(std::string_view typed) {
  if (typed.size() > kLongestInput) return link_error(too_long("link").message);
  const std::string address = unwrapped(typed);
  const std::string_view link = link_in(address);
  if (link.size() > kLongestLink) {
    return link_error(
        say("This link has {count:# character|# characters}, but the limit is {most}.", link.size(),
            kLongestLink));
  }

  const std::size_t dot = link.find('.');
  const auto version = dot == std::string::npos ? std::nullopt : parse_whole(link.substr(0, dot));
  if (!version || *version == 0) {
    return link_error(
        say("Found {typed}, but a link starts with its version and a full stop, such as “1.”.",
            in_quotes(trimmed(typed))));
  }
  if (*version > kNewestLinkVersion) {
    return link_error(
        say("This link has version {version}, from a newer Halftwist. This copy reads up to "
            "version {newest}: update it to open the link.",
            link.substr(0, dot), kNewestLinkVersion));
  }

  const Error damaged =
      link_error(say("This link is damaged or cut short. Copy the whole of it again."));
  const std::optional<std::string_view> body = checked_body(link);
  if (!body) return damaged;
  return read_state(*body, *version == 2, damaged);
}

}  // namespace halftwist
