#include "halftwist/player/job.h"

#include <algorithm>

namespace halftwist {

std::optional<int> Job::claim() {
  for (int task = 0; task < tasks_.size(); ++task) {
    if (tasks_[task].claimed || tasks_[task].finished) continue;
    tasks_[task].claimed = true;
    return task;
  }
  return std::nullopt;
}

void Job::release() {
  for (State& task : tasks_) task.claimed = false;
}

bool Job::record(const Update& update) {
  if (update.task < 0 || update.task >= tasks_.size()) return false;
  State& task = tasks_[update.task];
  if (task.finished || (!update.finished && update.share_done < task.share_done)) return false;
  task.finished = update.finished;
  task.share_done = update.finished ? 1 : update.share_done;
  begun_ = true;
  return true;
}

void Job::settle() {
  for (State& task : tasks_) task = {.share_done = 1, .finished = true};
}

double Job::share_done() const {
  double sum = 0;
  for (const State& task : tasks_) sum += task.share_done;
  return tasks_.empty() ? 1 : sum / tasks_.size();
}

bool Job::finished() const {
  return std::all_of(tasks_.begin(), tasks_.end(), [](const State& task) { return task.finished; });
}

}  // namespace halftwist
