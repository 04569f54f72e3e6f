#pragma once

void add_balance_tests(void);
void add_check_tests(void);
void add_render_tests(void);
void add_verify_tests(void);
