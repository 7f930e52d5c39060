#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "Members.h"
#include "engine/assumptions.h"
#include "engine/classes.h"
#include "engine/diagnostics.h"
#include "engine/events.h"
#include "engine/objects.h"

namespace poolcheck::engine {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Leaves the engine as it found it, and keeps what it complains of.
class ObjectTest : public testing::Test, private DiagnosticSink {
protected:
    void SetUp() override { set_diagnostic_sink(this); }
    void TearDown() override {
        destroy_all_objects();
        clear_supplied_events();
        set_broadcast_hook({});
        set_event_hook(nullptr);
        reset_assumptions();
        set_diagnostic_sink(nullptr);
    }

    static const Property& property(const UObject* object, const char* name) {
        return *find_property(*object->GetClass(), name);
    }
    static const Function& function(const UObject* object, const char* name) {
        return *find_function(*object->GetClass(), name);
    }
    static std::string shown(const UObject* object, const char* name) {
        return to_string(property(object, name).read(object));
    }
    static std::string calls(const UGadget* gadget) { return FString::Join(gadget->Calls, TEXT(" ")).Std(); }

    std::vector<std::string> complaints;

private:
    void ensure_failed(const Failure& failure) override { complaints.emplace_back(failure.message); }
    void unsupported(std::string_view what) override { complaints.emplace_back(what); }
};

}  // namespace poolcheck::engine
