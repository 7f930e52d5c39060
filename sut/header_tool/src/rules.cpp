#include "rules.h"

#include <algorithm>

#include "header_tool/source_error.h"

namespace poolcheck::header_tool {
namespace {

void check_function(const Function& function) {
    const auto refuse_if = [&](bool broken, const std::string& reason) {
        if (broken) {
            throw SourceError(function.line, function.name + reason);
        }
    };
    refuse_if(function.is_rpc() && function.returns_value(), " is an RPC, so it must return void");
    refuse_if(function.is_rpc() && function.is_event(), " cannot be both an RPC and a Blueprint event");
    refuse_if(function.is_static && (function.is_rpc() || function.is_event()),
              " is an RPC or a Blueprint event, so it cannot be static");
    refuse_if(function.has("blueprintnativeevent") && function.has("blueprintimplementableevent"),
              " cannot be both a BlueprintNativeEvent and a BlueprintImplementableEvent");
}

void check_rep_notify(const Member& member) {
    if (!member.specifiers || !member.specifiers->contains("replicatedusing")) {
        return;
    }
    const std::string& name = member.specifiers->at("replicatedusing");
    if (name.empty()) {
        throw SourceError(member.line, "ReplicatedUsing needs a function, as in ReplicatedUsing=OnRep_" + member.name);
    }
}

void check_record(const Header& header, const Record& record) {
    if (!record.body) {
        throw SourceError(record.line, record.name + " has no GENERATED_BODY()");
    }
    if (record.is_object() && record.bases.empty()) {
        throw SourceError(record.line, record.name + " must derive from UObject or one of its subclasses");
    }
    if (record.kind == Record::Kind::uinterface && interface_partner(header, record) == nullptr) {
        throw SourceError(record.line, "the UINTERFACE " + record.name + " needs a class I" + record.name.substr(1) +
                                           " with GENERATED_BODY() in the same header");
    }
    if (record.kind == Record::Kind::native_interface && interface_partner(header, record) == nullptr) {
        throw SourceError(record.line, record.name + " has GENERATED_BODY() but no UCLASS, USTRUCT or UINTERFACE");
    }
    if (record.kind == Record::Kind::ustruct && !record.functions.empty()) {
        throw SourceError(record.functions.front().line, "a USTRUCT cannot have a UFUNCTION");
    }
    std::set<std::string> names;
    for (const Function& function : record.functions) {
        check_function(function);
        if (!names.insert(function.name).second) {
            throw SourceError(function.line, record.name + " has two UFUNCTIONs named " + function.name);
        }
    }
    for (const Member& member : record.members) {
        check_rep_notify(member);
    }
}

}  // namespace

const Record* interface_partner(const Header& header, const Record& record) {
    const auto wanted =
        record.kind == Record::Kind::uinterface ? Record::Kind::native_interface : Record::Kind::uinterface;
    const auto found = std::find_if(header.records.begin(), header.records.end(), [&](const Record& other) {
        return other.kind == wanted && other.scope == record.scope && other.name.substr(1) == record.name.substr(1);
    });
    return found == header.records.end() ? nullptr : &*found;
}

void check_rules(const Header& header) {
    for (const Record& record : header.records) {
        if (record.kind != Record::Kind::plain) {
            check_record(header, record);
        }
    }
}

}  // namespace poolcheck::header_tool
