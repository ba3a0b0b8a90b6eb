/** Whether a click is an ordinary one, and not a request for a new tab or window. @param {MouseEvent} event */
export const isPlainClick = (event) =>
  !(event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
