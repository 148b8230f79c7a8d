/* Talks to `run`: output goes to the printer port, and the exit status to Bochs's console. */
#include "loader.h"

enum { PRINTER_DATA = 0x378, PRINTER_CONTROL = 0x37a, CONSOLE = 0xe9, SHUTDOWN = 0x8900 };
enum { PRINTER_READY = 0xc, PRINTER_STROBE = 1 };

static void write_port(uint16_t port, uint8_t byte)
{
  __asm__ volatile("outb %0, %1" : : "a"(byte), "d"(port));
}

static void write_text(uint16_t port, const char *text)
{
  while (*text)
    write_port(port, *text++);
}

void print_bytes(const char *bytes, size_t count)
{
  for (size_t i = 0; i < count; i++) {
    write_port(PRINTER_DATA, bytes[i]);
    write_port(PRINTER_CONTROL, PRINTER_READY | PRINTER_STROBE);
    write_port(PRINTER_CONTROL, PRINTER_READY);
  }
}

void print_text(const char *text)
{
  while (*text)
    print_bytes(text++, 1);
}

void print_number(uint64_t number, unsigned base)
{
  if (number >= base)
    print_number(number / base, base);
  print_bytes(&"0123456789abcdef"[number % base], 1);
}

void power_off(uint8_t status)
{
  write_text(CONSOLE, "\nexit status ");
  for (unsigned unit = 100; unit != 0; unit /= 10)
    if (status >= unit || unit == 1)
      write_port(CONSOLE, '0' + status / unit % 10);
  write_text(CONSOLE, "\n");
  write_text(SHUTDOWN, "Shutdown");
  for (;;)
    __asm__ volatile("hlt");
}
