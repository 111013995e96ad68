#include "halftwist/player/link.h"

#include "halftwist/math/text.h"
#include "halftwist/player/bits.h"
#include "halftwist/player/limits.h"

namespace halftwist {
namespace {

constexpr int kChecksumLength = 5;

/// Thirty bits of FNV-1a.
std::string checksum(std::string_view body) {
  std::uint32_t hash = 0x811C9DC5;
  for (const unsigned char character : body) hash = (hash ^ character) * 0x01000193;
  BitWriter writer;
  writer.bits(hash, 6 * kChecksumLength);
  return writer.characters();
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

std::string to_link(std::string_view figure, const Arguments& values, int step,
                    std::string_view results) {
  BitWriter out;
  out.bytes(figure);
  out.number(step);
  out.number(values.size());
  for (const Argument& argument : values) {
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

std::optional<Error> check_link_length(const Arguments& values) {
  constexpr int kForFigureStepAndChecksum = 100;
  std::size_t length = kForFigureStepAndChecksum;
  const Argument* longest = values.data();
  for (const Argument& argument : values) {
    length += BitWriter::characters_for(argument.name) + BitWriter::characters_for(argument.value);
    if (argument.value.size() > longest->value.size()) longest = &argument;
  }
  if (length <= kLongestLink) return std::nullopt;
  return Error{.message = text("Found so much of ", longest->name, " that a link would need about ",
                               grouped(length), " characters, but the limit is ",
                               grouped(kLongestLink), '.'),
               .param = longest->name};
}

Result<SavedState> parse_link(std::string_view typed) {
  if (typed.size() > kLongestInput) return link_error(too_long("link").message);
  std::string link;
  for (const std::string_view part : split(typed.substr(typed.find_last_of("#=") + 1)))
    link += part;
  if (link.size() > kLongestLink) {
    return link_error(text("This link has ", grouped(link.size()), " characters, but the limit is ",
                           grouped(kLongestLink), '.'));
  }

  const std::size_t dot = link.find('.');
  const auto version = dot == std::string::npos ? std::nullopt : parse_whole(link.substr(0, dot));
  if (!version || *version == 0) {
    return link_error(text("Found ", in_quotes(trimmed(typed)),
                           ", but a link starts with its version and a full stop, such as “1.”."));
  }
  if (*version > kNewestLinkVersion) {
    return link_error(text("This link has version ", link.substr(0, dot),
                           ", from a newer Halftwist. This copy reads up to version ",
                           kNewestLinkVersion, ": update it to open the link."));
  }

  const Error damaged =
      link_error("This link is damaged or cut short. Copy the whole of it again.");
  const std::string_view rest = std::string_view(link).substr(dot + 1);
  if (rest.size() < kChecksumLength) return damaged;
  const std::string_view body = rest.substr(0, rest.size() - kChecksumLength);
  if (!rest.ends_with(checksum(body))) return damaged;
  return read_state(body, *version == 2, damaged);
}

}  // namespace halftwist
