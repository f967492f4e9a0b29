/* What a host can set of the community. */
#pragma once

typedef enum {
    REGISTRATION_OPEN,
    REGISTRATION_INVITE,
    REGISTRATION_OFF,
    REGISTRATIONS
} Registration;

typedef struct {
    Registration registration;
} CommunityConfig;

const char *registration_name(Registration registration);
