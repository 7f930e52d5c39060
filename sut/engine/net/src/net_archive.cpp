#include "net_archive.h"

#include <cmath>
#include <cstring>
#include <utility>

#include "Engine/NetSerialization.h"

namespace poolcheck::engine {
namespace {

class NetWriter final : public FArchive {
public:
    NetWriter() {
        ArIsNetArchive = true;
        saved_.items.emplace_back().kind = Value::Kind::text;
    }

    void Serialize(void* bytes, int64 count) override {
        saved_.items.front().text.append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    }
    FArchive& operator<<(UObject*& object) override {
        saved_.items.push_back(Value::of_object(object));
        return *this;
    }
    Value take() { return std::move(saved_); }

private:
    Value saved_ = Value::of_list({});  // The bytes, and then each object.
};

class NetReader final : public FArchive {
public:
    explicit NetReader(const Value& saved) : unread_(saved.items.front().text), items_(saved.items) {
        ArIsNetArchive = true;
        SetIsLoading(true);
    }

    void Serialize(void* bytes, int64 count) override {
        const auto size = static_cast<std::size_t>(count);
        if (size > unread_.size()) {
            SetError();
            std::memset(bytes, 0, size);
            return;
        }
        unread_.remove_prefix(unread_.copy(static_cast<char*>(bytes), size));
    }
    FArchive& operator<<(UObject*& object) override {
        object = next_object_ < items_.size() ? items_[next_object_++].object : nullptr;
        return *this;
    }

private:
    std::string_view unread_;
    const Values& items_;
    std::size_t next_object_ = 1;
};

}  // namespace

bool serialize_rounded(FArchive& archive, FVector& vector, double steps_per_unit) {
    for (double* component : {&vector.X, &vector.Y, &vector.Z}) {
        double steps = std::round(*component * steps_per_unit);
        archive << steps;
        if (archive.IsLoading()) {
            *component = steps / steps_per_unit;
        }
    }
    return !archive.IsError();
}

Value net_save(const Type& type, const void* value) {
    NetWriter writer;
    // One function both saves and loads, so it cannot be const.
    type.net_serialize(const_cast<void*>(value), writer);
    return writer.take();
}

void net_load(const Type& type, void* value, const Value& saved) {
    NetReader reader(saved);
    type.net_serialize(value, reader);
}

}  // namespace poolcheck::engine
