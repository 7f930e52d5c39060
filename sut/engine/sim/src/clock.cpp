#include "engine/clock.h"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <tuple>
#include <utility>

#include "CoreGlobals.h"

namespace poolcheck::engine {
namespace {

// One for the process, since making one costs more than a whole case. It owns no socket or Asio timer, so it opens no
// reactor: polling it makes no system call, and it survives a fork.
boost::asio::io_context& shared_context() {
    static boost::asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
    return context;
}

}  // namespace

bool Clock::runs_later(const Event& left, const Event& right) {
    return std::tie(left.frame, left.phase, left.sequence) > std::tie(right.frame, right.phase, right.sequence);
}

void Clock::schedule(Frame frame, Phase phase, Handler handler) {
    events_.push_back({std::max(frame, now_), phase, next_sequence_++, std::move(handler)});
    std::push_heap(events_.begin(), events_.end(), runs_later);
}

void Clock::run_until(Frame last) {
    post_next(last);
    shared_context().restart();
    shared_context().poll();
    move_to(std::max(now_, last));
}

void Clock::move_to(Frame frame) {
    now_ = frame;
    GFrameCounter = static_cast<uint64>(frame);
}

// One event is posted at a time, because a handler may schedule another that belongs before those already due.
void Clock::post_next(Frame last) {
    if (events_.empty() || events_.front().frame > last) {
        return;
    }
    boost::asio::post(shared_context(), [this, last] {
        std::pop_heap(events_.begin(), events_.end(), runs_later);
        const Event event = std::move(events_.back());
        events_.pop_back();
        move_to(event.frame);
        event.handler();
        post_next(last);
    });
}

}  // namespace poolcheck::engine
